package io.crossdock.connectors;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.row;

import io.crossdock.records.Row;
import java.util.List;

/** A change whose record is known by its first value. */
public record TestChange(Kind kind, Item item, List<String> formerIdentity) implements Change {
    public static TestChange of(Kind kind, Row row) {
        return new TestChange(kind, new Item(List.of(String.valueOf(row.value(0))), row, null, List.of()), null);
    }

    public static TestChange insert(String... values) {
        return of(Kind.CREATE, row(values));
    }

    public static TestChange update(String... values) {
        return of(Kind.UPDATE, row(values));
    }

    /** Of an item. */
    public static TestChange delete(String sku) {
        return of(Kind.DELETE, row(sku, ABSENT, ABSENT));
    }

    public static TestChange disable(String... values) {
        return of(Kind.DISABLE, row(values));
    }

    @Override
    public long place() {
        return item.row().line();
    }

    @Override
    public boolean failedBefore() {
        return false;
    }

    public TestChange formerly(String... identity) {
        return new TestChange(kind, item, List.of(identity));
    }

    public TestChange knownAs(String counterpart) {
        return new TestChange(kind, new Item(item.key(), item.row(), counterpart, item.children()), formerIdentity);
    }

    /** With the rows of its one child table, each known by its first value. */
    public TestChange with(Row... nested) {
        List<Item> children = List.of(nested).stream()
                .map(child -> new Item(List.of(item.key().get(0), child.value(0)), child, null, List.of()))
                .toList();
        return new TestChange(
                kind, new Item(item.key(), item.row(), item.counterpart(), List.of(children)), formerIdentity);
    }
}
