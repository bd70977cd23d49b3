package io.crossdock.records.inference;

import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Limits;
import io.crossdock.records.Line;
import io.crossdock.records.RecordSet;
import io.crossdock.records.values.ColumnReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Learns a table from rows and columns. */
final class GridSample {
    private static final Pattern DATA = Pattern.compile("(?!(19|20)\\d\\d$)[-+]?\\d[\\d.,:/ TZ-]*");

    private GridSample() {}

    static void read(Content.Grid grid, String table, Inference inference) throws IOException {
        List<String> sheets = grid.sheets();
        Content.Lines lines = grid.lines(sheets.isEmpty() ? null : sheets.get(0), GridSample::findHeader);
        Line first = lines.next();
        if (first == null) {
            throw BadData.ofFile("The sample is empty");
        }
        if (sheets.size() > 1) {
            inference.note("Only the sheet '" + sheets.get(0) + "' was looked at");
        }
        boolean headerless = first.names().stream().anyMatch(DATA.asMatchPredicate());
        List<String> names = headerless
                ? IntStream.rangeClosed(1, first.width())
                        .mapToObj(i -> "column" + i)
                        .toList()
                : first.names();
        var fallback = grid.favoursDecimalPoint() ? ColumnReader.Fallback.DECIMAL_POINT : ColumnReader.Fallback.NONE;
        List<ColumnGuess> guesses = IntStream.range(0, names.size())
                .mapToObj(i -> new ColumnGuess(
                        names.get(i), i == 0 ? ColumnGuess.Place.FIRST : ColumnGuess.Place.LATER, fallback))
                .toList();
        long rows = 0;
        for (Line line = headerless ? first : lines.next(); line != null; line = lines.next()) {
            rows++;
            for (int i = 0; i < Math.min(line.width(), guesses.size()); i++) {
                guesses.get(i).see(line.text(i), line.kind(i));
            }
        }
        Map<String, ColumnGuess> columns = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i).replaceAll("\\s+", " ");
            if (names.stream().filter(names.get(i)::equalsIgnoreCase).count() == 1 && !name.isEmpty()) {
                columns.put(name, guesses.get(i));
            } else if (!name.isEmpty()) {
                inference.note("Column " + (i + 1) + " is left out: another is also named '" + name + "'");
            }
        }
        String sheet = sheets.size() > 1 ? sheets.get(0) : null;
        inference.addTable(
                new RecordSet(
                        inference.tableName(table),
                        null,
                        null,
                        sheet,
                        headerless ? names : null,
                        null,
                        null,
                        null,
                        null,
                        null),
                null,
                columns,
                rows);
    }

    /** The header is the first line that is about as full as the fullest; the right separator keeps lines alike. */
    private static Content.Header findHeader(Content.Lines lines) throws IOException {
        List<Line> head = new ArrayList<>();
        Line line;
        while (head.size() < Content.HeaderSearch.LINES_SEARCHED && (line = lines.next()) != null) {
            head.add(line);
        }
        List<Long> fillings = head.stream().map(GridSample::filled).sorted().toList();
        if (fillings.isEmpty()) {
            return Content.Header.NONE;
        }
        long usual = fillings.get(fillings.size() * 3 / 4);
        Line header = head.stream()
                .filter(candidate -> filled(candidate) >= usual)
                .findFirst()
                .orElseThrow();
        long alike =
                head.stream().filter(other -> other.width() == header.width()).count();
        boolean splits = header.width() > 1
                && alike * 2 > head.size() - head.indexOf(header)
                && header.names().stream().noneMatch(name -> name.matches("(?s).*[;\t|].*"));
        return new Content.Header(header.number(), splits ? alike * Limits.COLUMNS.most() + header.width() : 1);
    }

    private static long filled(Line line) {
        return line.names().stream().filter(name -> !name.isEmpty()).count();
    }
}
