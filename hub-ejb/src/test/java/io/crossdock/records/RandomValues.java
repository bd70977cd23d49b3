package io.crossdock.records;

import io.crossdock.platform.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Awkward values of every type, in canonical text. */
record RandomValues(Random random) {
    private static final List<String> PIECES = List.of(
            "a", "Z", "0", "007", " ", ",", ";", "\t", "|", "\"", "'", "\n", "\r", "\r\n", "<", "&amp;", "]]>", "\\",
            "=", "é", "🍮", "NULL", "_x000D_", "1.5");

    Row row(int id, Table table) {
        String[] values = table.fields().stream()
                .map(field -> random.nextInt(8) == 0 ? null : value(field.type()))
                .toArray(String[]::new);
        values[0] = Integer.toString(id);
        return Row.of(id, values);
    }

    private String value(FieldType type) {
        return switch (type) {
            case TEXT ->
                random.ints(1 + random.nextInt(6), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining());
            case INTEGER -> whole().toString();
            case DECIMAL -> new BigDecimal(whole(), random.nextInt(9)).toPlainString();
            case BOOLEAN -> String.valueOf(random.nextBoolean());
            case DATE -> LocalDate.ofEpochDay(random.nextInt(-60_000, 60_000)).toString();
            case TIMESTAMP ->
                Instant.ofEpochSecond(
                                random.nextLong(-5_000_000_000L, 5_000_000_000L),
                                random.nextInt(1000) * List.of(0, 1, 1_000_000).get(random.nextInt(3)))
                        .toString();
            case JSON ->
                "{\"t\":" + Json.write(value(FieldType.TEXT)) + ",\"n\":[" + value(FieldType.DECIMAL) + ",null]}";
        };
    }

    private BigInteger whole() {
        BigInteger number = new BigInteger(random.nextInt(80), random);
        return random.nextBoolean() ? number : number.negate();
    }
}
