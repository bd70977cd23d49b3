package io.crossdock.records.reading;

import io.crossdock.platform.Problems;
import io.crossdock.records.Content;
import io.crossdock.records.RecordSet;
import io.crossdock.records.RowSink;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads content by its shape. */
public final class RecordSetReader {
    private RecordSetReader() {}

    public static void read(Content content, @Nullable String table, Schema schema, List<RecordSet> sets, RowSink sink)
            throws IOException {
        List<RecordSet> chosen = table == null ? sets : setsOf(schema.table(table), content, schema, sets);
        try (Backlog backlog = new Backlog(sink)) {
            if (content instanceof Content.Grid grid) {
                new GridReader(grid, schema, sink, backlog).read(chosen);
            } else {
                new TreeReader((Content.Tree) content, schema, sink, backlog).read(chosen);
            }
            backlog.finish();
        }
    }

    /** The sets for one table and, in a nested file, for the tables below it. */
    private static List<RecordSet> setsOf(Table table, Content content, Schema schema, List<RecordSet> sets) {
        List<RecordSet> own =
                sets.stream().filter(set -> set.table().equals(table.name())).toList();
        if (own.isEmpty()) {
            return List.of(RecordSet.of(table.name()));
        }
        return content instanceof Content.Grid
                ? own
                : sets.stream()
                        .filter(set -> isWithin(schema.table(set.table()), table, schema))
                        .toList();
    }

    private static boolean isWithin(Table table, Table top, Schema schema) {
        return table.equals(top)
                || (table.parent() != null
                        && isWithin(schema.table(table.parent().table()), top, schema));
    }

    public static void check(List<RecordSet> sets, Schema schema, Problems problems) {
        for (int i = 0; i < sets.size(); i++) {
            RecordSetRules.check(sets.get(i), sets, schema, problems.at(i));
        }
    }
}
