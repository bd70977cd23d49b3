package io.crossdock.records.expressions;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import io.crossdock.records.FieldType;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import io.crossdock.records.values.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Between canonical text and the values that functions work on. Empty is null, and so is text of no length. */
final class Values {
    private Values() {}

    static @Nullable Object of(FieldType type, @Nullable String text) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        return switch (type) {
            case TEXT -> text;
            case INTEGER, DECIMAL -> new BigDecimal(text);
            case BOOLEAN -> text.equals("true");
            case DATE -> LocalDate.parse(text);
            case TIMESTAMP -> Instant.parse(text);
            case JSON -> of(Json.read(text, JsonNode.class));
        };
    }

    private static @Nullable Object of(JsonNode json) {
        if (json.isObject()) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            json.properties().forEach(member -> members.put(member.getKey(), of(member.getValue())));
            return members;
        }
        if (json.isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            json.forEach(item -> items.add(of(item)));
            return items;
        }
        if (json.isNumber()) {
            return bounded(json.decimalValue());
        }
        return json.isBoolean() ? json.booleanValue() : json.textValue();
    }

    /** Converts to the type as a value from a machine would be. */
    static @Nullable String canonical(FieldType type, @Nullable Object value) {
        if (value == null || isEmpty(value)) {
            return null;
        }
        try {
            return ColumnReader.canonical(type, type == FieldType.JSON ? Json.write(value) : text(value));
        } catch (BadValue e) {
            throw new ExpressionFailure(e.getMessage());
        }
    }

    static String text(@Nullable Object value) {
        if (value instanceof BigDecimal number) {
            return bounded(number).toPlainString();
        }
        if (value instanceof List<?> || value instanceof Map<?, ?>) {
            return Json.write(value);
        }
        return value == null ? "" : value.toString();
    }

    static BigDecimal bounded(BigDecimal number) {
        if (!Numbers.fits(number)) {
            throw new ExpressionFailure("a number has more than " + Numbers.MOST_DIGITS + " digits");
        }
        return number;
    }

    static boolean isEmpty(@Nullable Object value) {
        return value == null || (value instanceof String text && text.isEmpty());
    }

    static boolean isTrue(@Nullable Object value) {
        return value != null && as(Boolean.class, value);
    }

    static boolean equal(@Nullable Object left, @Nullable Object right) {
        if (left instanceof BigDecimal a && right instanceof BigDecimal b) {
            return a.compareTo(b) == 0;
        }
        if (left instanceof List<?> a && right instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> equal(a.get(i), b.get(i)));
        }
        if (left instanceof Map<?, ?> a && right instanceof Map<?, ?> b) {
            return a.keySet().equals(b.keySet()) && a.keySet().stream().allMatch(key -> equal(a.get(key), b.get(key)));
        }
        return Objects.equals(left, right) || (isEmpty(left) && isEmpty(right));
    }

    static int compare(Object left, Object right) {
        if (left instanceof BigDecimal number) {
            return number.compareTo(as(BigDecimal.class, right));
        }
        if (left instanceof LocalDate date) {
            return date.compareTo(as(LocalDate.class, right));
        }
        if (left instanceof Instant instant) {
            return instant.compareTo(as(Instant.class, right));
        }
        if (left instanceof Duration span) {
            return span.compareTo(as(Duration.class, right));
        }
        return as(String.class, left).compareTo(as(String.class, right));
    }

    /** A map's keys are text, so that 1 and 1.0 are one key. */
    static String key(@Nullable Object value) {
        return text(value instanceof BigDecimal number ? number.stripTrailingZeros() : value);
    }

    /** Only a part of a JSON value can be of the wrong type: all else is checked when it is compiled. */
    static <T> T as(Class<T> type, @Nullable Object value) {
        if (!type.isInstance(value)) {
            throw new ExpressionFailure("'" + BadValue.shortened(text(value)) + "' is of the wrong type here");
        }
        return type.cast(value);
    }
}
