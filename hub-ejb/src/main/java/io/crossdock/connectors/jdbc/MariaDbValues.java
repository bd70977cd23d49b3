package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Utf8;
import io.crossdock.connectors.jdbc.TargetTable.Column;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Values as MariaDB's columns take them. Even in strict mode it would store 1.5 in an integer column, drop the fraction
 * of a second, and find the row 0 by the key 'abc'.
 */
final class MariaDbValues {
    private static final Set<String> WHOLE = Set.of("tinyint", "smallint", "mediumint", "int", "bigint", "bit");
    private static final Set<String> MOMENTS = Set.of("datetime", "timestamp", "date");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?\\d{1,65}(\\.0{1,1000})?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,65}(\\.\\d{1,1000})?");

    private final Binding binding;
    private final long packetBytes;

    MariaDbValues(Binding binding, long packetBytes) {
        this.binding = binding;
        this.packetBytes = packetBytes;
    }

    @Nullable
    String objection(Row row) {
        long bytes = 0;
        for (int field = 0; field < row.size(); field++) {
            String value = row.value(field);
            if (value != null) {
                Column column = binding.column(field);
                Pattern form = numberForm(column);
                if (form != null && !form.matcher(digits(value)).matches()) {
                    return "'" + value + "' is not a value for the " + column.type() + " column " + column.name();
                }
                bytes += Utf8.encodedLength(value);
            }
        }
        // Escapes can double it, and the server hangs up on a statement that is too long.
        return 2 * bytes > packetBytes
                ? "The record has " + bytes + " bytes, more than half of the server's max_allowed_packet"
                : null;
    }

    /** Rounded here as it will be stored, so that it finds its row again. */
    @Nullable
    Object parameter(Row row, int field) {
        String value = row.value(field);
        if (value == null) {
            return null;
        }
        Column column = binding.column(field);
        int scale = requireNonNullElse(column.scale(), 0L).intValue();
        if (numberForm(column) != null) {
            return new BigDecimal(digits(value)).setScale(scale, RoundingMode.HALF_UP);
        }
        if (MOMENTS.contains(column.type())
                && binding.table().fields().get(field).type() == FieldType.TIMESTAMP) {
            Instant exact = Instant.parse(value);
            long nanos = BigDecimal.valueOf(exact.getNano(), 9)
                    .setScale(scale, RoundingMode.HALF_UP)
                    .movePointRight(9)
                    .longValueExact();
            return LocalDateTime.ofInstant(Instant.ofEpochSecond(exact.getEpochSecond(), nanos), ZoneOffset.UTC);
        }
        return value;
    }

    private static @Nullable Pattern numberForm(Column column) {
        if (WHOLE.contains(column.type())) {
            return WHOLE_NUMBER;
        }
        return column.type().equals("decimal") ? NUMBER : null;
    }

    private static String digits(String value) {
        return switch (value) {
            case "true" -> "1";
            case "false" -> "0";
            default -> value;
        };
    }
}
