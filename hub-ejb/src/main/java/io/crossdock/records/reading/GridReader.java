package io.crossdock.records.reading;

import static java.util.Objects.requireNonNull;

import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Line;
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
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads rows and columns: each sheet once, for all the record sets that want it. */
final class GridReader {
    private static final String NO_SHEET = "";

    private final Content.Grid grid;
    private final Schema schema;
    private final RowSink sink;
    private final Backlog backlog;

    GridReader(Content.Grid grid, Schema schema, RowSink sink, Backlog backlog) {
        this.grid = grid;
        this.schema = schema;
        this.sink = sink;
        this.backlog = backlog;
    }

    void read(List<RecordSet> stated) throws IOException {
        Map<String, List<RecordSet>> bySheet = new LinkedHashMap<>();
        for (RecordSet set : stated.isEmpty() ? defaults() : stated) {
            bySheet.computeIfAbsent(sheetOf(set), sheet -> new ArrayList<>()).add(set);
        }
        for (Map.Entry<String, List<RecordSet>> sheet : bySheet.entrySet()) {
            read(sheet.getKey(), sheet.getValue());
        }
    }

    private List<RecordSet> defaults() {
        List<RecordSet> named = schema.tables().stream()
                .filter(table -> sheetNamedAfter(table).isPresent())
                .map(table -> RecordSet.of(table.name()))
                .toList();
        return named.isEmpty() ? List.of(RecordSet.of(schema.table(null).name())) : named;
    }

    private Optional<String> sheetNamedAfter(Table table) {
        return grid.sheets().stream()
                .filter(sheet -> Spellings.tableNamed(sheet, schema.tables())
                        .filter(table::equals)
                        .isPresent())
                .findFirst();
    }

    private String sheetOf(RecordSet set) throws IOException {
        List<String> sheets = grid.sheets();
        if (sheets.isEmpty()) {
            return NO_SHEET;
        }
        String stated = set.sheet();
        if (stated != null) {
            return sheets.stream()
                    .filter(sheet -> sheet.strip().equalsIgnoreCase(stated.strip()))
                    .findFirst()
                    .orElseThrow(() -> BadData.ofFile(
                            "The workbook has no sheet '" + stated + "', only " + Spellings.quoted(sheets)));
        }
        Optional<String> named = sheetNamedAfter(schema.table(set.table()));
        return named.isPresent() || sheets.size() == 1 || set.columns() != null
                ? named.orElse(sheets.get(0))
                : bestSheet(mapping(set));
    }

    /** The first sheet with the most of the wanted columns. */
    private String bestSheet(Mapping mapping) throws IOException {
        Content.HeaderSearch search = HeaderMatch.search(List.of(mapping));
        String best = grid.sheets().get(0);
        long most = 0;
        for (String sheet : grid.sheets()) {
            Line header = grid.lines(sheet, search).next();
            long found = header == null ? 0 : HeaderMatch.count(header.names(), HeaderMatch.wantedBy(List.of(mapping)));
            if (found > most) {
                most = found;
                best = sheet;
            }
        }
        return best;
    }

    private Mapping mapping(RecordSet set) {
        return Mapping.of(set, schema.table(set.table()));
    }

    private void read(String sheet, List<RecordSet> sets) throws IOException {
        List<Mapping> mappings = sets.stream().map(this::mapping).toList();
        List<String> stated = sets.get(0).columns();
        Content.Lines lines = grid.lines(
                sheet, stated == null ? HeaderMatch.search(mappings) : HeaderMatch.firstLineOf(stated.size()));
        Line line = lines.next();
        if (line == null) {
            throw BadData.ofFile("The file is empty: it has " + (stated == null ? "no header" : "no rows"));
        }
        List<String> header = stated == null || line.number() == 0 ? line.names() : null;
        List<Layout> layouts = new ArrayList<>();
        List<Feed> feeds = new ArrayList<>();
        var fallback = grid.favoursDecimalPoint() ? ColumnReader.Fallback.DECIMAL_POINT : ColumnReader.Fallback.NONE;
        for (int i = 0; i < sets.size(); i++) {
            List<String> names = header == null ? requireNonNull(sets.get(i).columns()) : header;
            layouts.add(new Layout(names, HeaderMatch.positions(mappings.get(i), schema.type(), names)));
            feeds.add(new Feed(
                    new RowMaker(sets.get(i), mappings.get(i), schema.type(), fallback, backlog.doubts()), List.of()));
            sink.covers(mappings.get(i).table());
        }
        Layout.unread(layouts).forEach(sink::ignored);
        boolean filtered = sets.stream().anyMatch(set -> set.filter() != null);
        offerAll(
                header == null ? line : lines.next(),
                lines,
                layouts,
                backlog.route(feeds),
                filtered ? last -> false : Totals::isTotal);
    }

    private void offerAll(
            @Nullable Line start,
            Content.Lines lines,
            List<Layout> layouts,
            Backlog.Route route,
            Predicate<Line> isTotal)
            throws IOException {
        Layout first = layouts.get(0);
        for (Line line = start; line != null; ) {
            Line next = lines.next();
            if (next == null && isTotal.test(line)) {
                backlog.offer(
                        route,
                        picks(layouts, line).stream()
                                .map(raw -> raw.withFault(Totals.REASON))
                                .toList());
            } else if (!first.isHeader(line)) {
                backlog.offer(route, layouts.size() == 1 ? List.of(first.pick(line)) : picks(layouts, line));
            }
            line = next;
        }
    }

    private static List<Raw> picks(List<Layout> layouts, Line line) {
        return layouts.stream().map(layout -> layout.pick(line)).toList();
    }
}
