package io.crossdock.connectors.http.replies;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.records.paths.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Matches one table's records to their entries in a reply, and then their children to theirs.
 *
 * @param key null to match by position
 * @param children by their index among the shape's; a table that is not rewritten has none
 */
record TableMatcher<N>(
        String table,
        Path<N> path,
        @Nullable Keyed<N> key,
        EntryReader<N> reader,
        Map<Integer, TableMatcher<N>> children) {
    record Keyed<N>(MatchKey field, Path<N> path) {}

    /** Returns the record's key, having made sure that its children can be told apart. */
    @Nullable
    String keyOf(Item item) {
        children.forEach((index, child) -> {
            Set<String> seen = new HashSet<>();
            for (Item nested : index < item.children().size() ? item.children().get(index) : List.<Item>of()) {
                String own = child.keyOf(nested);
                if (own != null && !seen.add(own)) {
                    throw new Unsendable("Not sent: two of its " + child.table() + " records have the key '" + own
                            + "', by which the reply is matched");
                }
            }
        });
        return key == null ? null : key.field().of(item);
    }

    List<N> entries(List<N> parents) {
        List<N> found = new ArrayList<>();
        parents.forEach(parent -> found.addAll(path.select(parent)));
        return reader.dialect().records(found);
    }

    /** @param success the result of each record, should the service have taken it */
    List<Receipt> match(List<N> entries, List<Item> items, IntFunction<Result> success, Remarks remarks) {
        return key == null
                ? byPosition(entries, items, success, remarks)
                : byKey(key, entries, items, success, remarks);
    }

    @Nullable
    String keyIn(N entry) {
        Keyed<N> keyed = requireNonNull(key);
        String text = reader.textAt(keyed.path(), entry);
        return text == null ? null : keyed.field().comparable(text);
    }

    private List<Receipt> byPosition(List<N> entries, List<Item> items, IntFunction<Result> success, Remarks remarks) {
        if (entries.size() > items.size()) {
            remarks.add("The reply has " + entries.size() + " entries for " + items.size() + " " + table + " records");
        }
        return IntStream.range(0, items.size())
                .mapToObj(i -> i < entries.size()
                        ? read(entries.get(i), items.get(i), success.apply(i), remarks)
                        : Receipt.of(
                                success.apply(i),
                                "Nothing was written back: the reply ends after " + entries.size() + " of "
                                        + items.size() + " records"))
                .toList();
    }

    private List<Receipt> byKey(
            Keyed<N> keyed, List<N> entries, List<Item> items, IntFunction<Result> success, Remarks remarks) {
        Map<String, Integer> positions = Maps.newHashMapWithExpectedSize(items.size());
        for (int i = 0; i < items.size(); i++) {
            positions.put(keyed.field().of(items.get(i)), i);
        }
        @Nullable Receipt[] receipts = new Receipt[items.size()];
        for (N entry : entries) {
            String found = keyIn(entry);
            Integer position = positions.get(found);
            if (found == null || position == null) {
                remarks.add("The reply has an entry for " + table
                        + (found == null ? " without a key" : " with the unknown key '" + remarks.quote(found) + "'"));
                continue;
            }
            Receipt earlier = receipts[position];
            Receipt receipt = read(entry, items.get(position), success.apply(position), remarks);
            if (earlier != null) {
                remarks.add("The reply has the duplicate key '" + remarks.quote(found) + "' for " + table);
            }
            receipts[position] = earlier == null || earlier.equals(receipt)
                    ? receipt
                    : Receipt.of(Result.UNANSWERED, "The reply has several entries with its key, and they disagree");
        }
        Receipt omitted = Receipt.of(
                Result.UNANSWERED,
                "The reply has no entry with its " + keyed.field().field());
        return Stream.of(receipts)
                .map(receipt -> requireNonNullElse(receipt, omitted))
                .toList();
    }

    private Receipt read(N entry, Item item, Result success, Remarks remarks) {
        return reader.failure(entry, item, remarks::quote)
                .orElseGet(() -> reader.success(entry, item, success, readChildren(entry, item, success, remarks)));
    }

    private List<List<Receipt>> readChildren(N entry, Item item, Result success, Remarks remarks) {
        List<List<Receipt>> receipts = new ArrayList<>();
        for (int index = 0; !children.isEmpty() && index < item.children().size(); index++) {
            List<Item> nested = item.children().get(index);
            TableMatcher<N> child = children.get(index);
            receipts.add(
                    child == null
                            ? Collections.nCopies(nested.size(), Receipt.of(success, null))
                            : child.match(child.entries(List.of(entry)), nested, any -> success, remarks));
        }
        return receipts;
    }
}
