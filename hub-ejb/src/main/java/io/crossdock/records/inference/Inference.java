package io.crossdock.records.inference;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Names;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.RecordSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at every value of a sample, in flat memory. */
public final class Inference {
    private static final String DEFAULT_TABLE = "item";

    private final Map<String, Proposal.TableDraft> tables = new LinkedHashMap<>();
    private final Map<String, List<String>> fullKeys = new HashMap<>();
    private final List<RecordSet> sets = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Inference() {}

    public static Proposal of(Content content, @Nullable String table) throws IOException {
        Inference inference = new Inference();
        if (content instanceof Content.Grid grid) {
            GridSample.read(grid, requireNonNullElse(table, DEFAULT_TABLE), inference);
        } else {
            TreeSample.read((Content.Tree) content, table, inference);
        }
        return inference.proposal();
    }

    /** A name that a definition accepts, and that no table has yet. */
    String tableName(@Nullable String wanted) {
        String plain =
                requireNonNullElse(wanted, "").replaceAll("[^A-Za-z0-9_]+", "_").replaceAll("^_+|_+$", "");
        String base = Names.isValid(plain) ? plain : DEFAULT_TABLE;
        String name = base;
        for (int i = 2; tables.containsKey(name); i++) {
            name = base + i;
        }
        return name;
    }

    void addTable(RecordSet set, @Nullable String parent, Map<String, ColumnGuess> columns, long rows) {
        if (columns.isEmpty()) {
            throw BadData.ofFile("The sample holds no record to learn from");
        }
        Map<String, String> fields = new LinkedHashMap<>();
        columns.forEach((name, column) -> {
            fields.put(name, column.type().toString());
            column.doubt().ifPresent(doubt -> notes.add(set.table() + ", field '" + name + "': " + doubt));
        });
        List<String> key = keyOf(columns, rows);
        if (!key.isEmpty() && rows > ColumnGuess.VALUES_COMPARED) {
            notes.add(String.format(
                    Locale.ROOT,
                    "%s: the key was checked on the first %,d rows",
                    set.table(),
                    ColumnGuess.VALUES_COMPARED));
        }
        List<String> inherited = fullKeys.getOrDefault(parent, List.of());
        List<String> link = inherited.stream()
                .map(name -> fields.keySet().stream().anyMatch(name::equalsIgnoreCase) ? parent + "_" + name : name)
                .toList();
        fullKeys.put(set.table(), Stream.concat(link.stream(), key.stream()).toList());
        tables.put(
                set.table(), new Proposal.TableDraft(key, parent, link.equals(inherited) ? List.of() : link, fields));
        sets.add(set);
    }

    static List<String> keyOf(Map<String, ColumnGuess> columns, long rows) {
        return columns.entrySet().stream()
                .filter(column -> column.getValue().identifies(rows))
                .sorted(Comparator.comparing(column -> !column.getValue().isNamedLikeKey()))
                .map(Map.Entry::getKey)
                .limit(1)
                .toList();
    }

    void note(String note) {
        notes.add(note);
    }

    private Proposal proposal() {
        boolean keyed = tables.values().stream()
                .allMatch(table -> table.parent() != null || !table.key().isEmpty());
        boolean needsSets = sets.stream().anyMatch(set -> !set.equals(RecordSet.of(set.table())));
        return new Proposal(new Proposal.Topic(keyed ? "full" : "delta", tables), needsSets ? sets : List.of(), notes);
    }
}
