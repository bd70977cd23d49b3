// each() and a generator hold one item at a time, where resources.items.map(...) would hold them all.
function* operations() {
  let count = 0;
  for (const { partitionId, fields } of each('items')) {
    yield { key: String(++count), type: 'item_create', element: { partitionId, fields } };
  }
  if (count === 0) throw "None of these EANs is in the distributor's catalog";
}

return { operations: operations() };
