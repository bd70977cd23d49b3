package io.crossdock.records.reading;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.records.Content;
import io.crossdock.records.RecordSet;
import io.crossdock.records.RowSink;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.values.ColumnReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads JSON and XML: arranges the record sets into parents with their nested children, and walks the file once. */
final class TreeReader {
    private final Content.Tree tree;
    private final Schema schema;
    private final RowSink sink;
    private final Backlog backlog;
    private final List<Outlet> outlets = new ArrayList<>();

    TreeReader(Content.Tree tree, Schema schema, RowSink sink, Backlog backlog) {
        this.tree = tree;
        this.schema = schema;
        this.sink = sink;
        this.backlog = backlog;
    }

    void read(List<RecordSet> stated) throws IOException {
        List<RecordSet> tops = stated.stream()
                .filter(set -> stated.stream().noneMatch(parent -> nests(set, parent)))
                .toList();
        if (tops.stream().anyMatch(set -> set.path() != null)) {
            PathWalk walk = new PathWalk(tree);
            tops.stream()
                    .collect(Collectors.groupingBy(TreeReader::plainSteps, LinkedHashMap::new, Collectors.toList()))
                    .forEach((steps, sets) ->
                            walk.add(steps, requireNonNullElse(sets.get(0).path(), "/"), outlet(sets, stated)));
            walk.run();
        } else {
            List<RecordSet> sets = stated.isEmpty()
                    ? schema.tables().stream()
                            .map(table -> RecordSet.of(table.name()))
                            .toList()
                    : stated;
            Map<Table, Outlet> byName = new LinkedHashMap<>();
            sets.stream()
                    .collect(Collectors.groupingBy(RecordSet::table, LinkedHashMap::new, Collectors.toList()))
                    .forEach((table, same) -> byName.put(schema.table(table), outlet(same, stated)));
            new RootWalk(
                            tree,
                            byName,
                            () -> outlet(
                                    stated.isEmpty()
                                            ? List.of(RecordSet.of(
                                                    schema.table(null).name()))
                                            : tops,
                                    stated),
                            sink)
                    .run();
        }
        outlets.forEach(outlet -> outlet.finish(tree.layout()));
    }

    private Outlet outlet(List<RecordSet> sets, List<RecordSet> all) {
        Outlet outlet = new Outlet(sets.stream().map(set -> picker(set, all)).toList(), backlog, sink);
        outlets.add(outlet);
        return outlet;
    }

    private Picker picker(RecordSet set, List<RecordSet> all) {
        Table table = schema.table(set.table());
        List<Picker.Nested> children = new ArrayList<>();
        for (Table child : schema.childrenOf(table)) {
            List<RecordSet> own = all.stream()
                    .filter(other -> other.table().equals(child.name()))
                    .toList();
            for (RecordSet nested : own.isEmpty() ? List.of(inheriting(child, set)) : own) {
                if (nests(nested, set)) {
                    children.add(new Picker.Nested(
                            picker(nested, all), nested.path() == null ? null : pathBelow(nested, set)));
                }
            }
        }
        Mapping mapping = Mapping.of(set, table);
        List<Feed> feeds = children.stream().map(child -> child.picker().feed()).toList();
        return new Picker(
                mapping,
                children,
                new Feed(
                        new RowMaker(
                                set, mapping, schema.type(), ColumnReader.Fallback.DECIMAL_POINT, backlog.doubts()),
                        feeds),
                sink);
    }

    /** A child without a record set is spelled like its parent. */
    private static RecordSet inheriting(Table child, RecordSet parent) {
        return new RecordSet(
                child.name(),
                null,
                null,
                null,
                null,
                parent.decimalMark(),
                parent.dateOrder(),
                parent.zone(),
                null,
                null);
    }

    private boolean nests(RecordSet set, RecordSet parent) {
        Table.Parent link = schema.table(set.table()).parent();
        return link != null
                && link.table().equals(parent.table())
                && (set.path() == null || pathBelow(set, parent) != null);
    }

    private static @Nullable String pathBelow(RecordSet set, RecordSet parent) {
        List<String> own = plainSteps(set);
        List<String> above = plainSteps(parent);
        return own.size() > above.size() && own.subList(0, above.size()).equals(above)
                ? String.join("/", own.subList(above.size(), own.size()))
                : null;
    }

    private static List<String> plainSteps(RecordSet set) {
        return Spellings.steps(set.path()).stream().map(Spellings::plainStep).toList();
    }
}
