package io.crossdock.client.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays JSON out for a person. */
final class View {
    private static final Pattern FRACTION = Pattern.compile("^(\\d{4}-\\d\\d-\\d\\dT[\\d:]{8})\\.\\d+Z$");
    private static final int WIDEST_PADDING = 60;

    private View() {}

    /** A column is a member's name, or several with '|' between them, of which the first that has a value is shown. */
    static void table(JsonNode items, String... columns) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(columns)
                .map(column -> words(column.replace('|', '/')).toUpperCase(Locale.ROOT))
                .toList());
        items.forEach(item ->
                rows.add(Stream.of(columns).map(column -> cell(item, column)).toList()));
        align(rows);
    }

    /** One line for each of these members that has a value. */
    static void members(JsonNode item, String... names) {
        align(Stream.of(names)
                .map(name -> List.of(words(name), text(item.path(name))))
                .filter(row -> !row.get(1).isEmpty())
                .toList());
    }

    /** A titled table below other output, unless it is empty. */
    static void section(JsonNode item, String member, String... columns) {
        if (!item.path(member).isEmpty()) {
            Terminal.print(Stream.of("", member + ":"));
            table(item.path(member), columns);
        }
    }

    private static String cell(JsonNode item, String column) {
        return Stream.of(column.split("\\|"))
                .map(name -> text(item.path(name)))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("-");
    }

    private static String text(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(View::text).collect(joining(", "));
        }
        if (value.isObject()) {
            return value.propertyStream()
                    .map(member -> member.getKey() + "=" + text(member.getValue()))
                    .collect(joining(" "));
        }
        return Terminal.escaped(FRACTION.matcher(value.asText("")).replaceFirst("$1Z"));
    }

    private static String words(String camelCase) {
        return camelCase.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    private static void align(List<List<String>> rows) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], Math.min(row.get(i).length(), WIDEST_PADDING)));
        }
        Terminal.print(rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(i -> row.get(i)
                                + " ".repeat(Math.max(0, widths[i] - row.get(i).length())))
                        .collect(joining("  "))
                        .stripTrailing()));
    }
}
