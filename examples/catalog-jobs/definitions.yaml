itemTables:
  PRODUCTS:
    fields: {EAN_13: identifier, DESCRIPTION: text, CATEGORY: text, PURCHASE_PRICE: number}
    partitions: [ACTIVES]
    sharedWith: {acme: {}, bolt: {}}
