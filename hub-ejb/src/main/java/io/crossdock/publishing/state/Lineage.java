package io.crossdock.publishing.state;

import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.List;

/** The top of a record's hierarchy. A child belongs to whichever slice its top record belongs to. */
public record Lineage(Table table, Table root) {
    public static Lineage of(Schema schema, Table table) {
        Table root = table;
        while (root.parent() != null) {
            root = schema.table(root.parent().table());
        }
        return new Lineage(table, root);
    }

    /** Keys start with the parent link, so every link starts with the top record's key. */
    public List<String> rootKey(Row row) {
        return table.parent() == null || table.name().equals(root.name())
                ? table.keyOf(row)
                : table.identity(
                        row, table.parent().link().subList(0, root.key().size()));
    }
}
