package io.crossdock.items;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An item's values as one text, which is much smaller and quicker to handle than an array. The few characters that
 * need an escape get one under which values still compare, sort and contain each other as they did.
 */
final class PackedValues {
    private static final char SEPARATOR = 1;
    private static final String MARK = Character.toString(2);
    private static final String TICK = Character.toString(3);
    private static final CharMatcher RESERVED = CharMatcher.inRange((char) 1, (char) 3);
    private static final Pattern ESCAPE = Pattern.compile(MARK + "(" + TICK + "+)" + MARK);

    private PackedValues() {}

    static String pack(Values values) {
        @Nullable String[] slots = values.slots();
        StringBuilder packed = new StringBuilder(values.length() + slots.length);
        for (String value : slots) {
            packed.append(value == null ? "" : escaped(value)).append(SEPARATOR);
        }
        return packed.toString();
    }

    static Values unpack(String packed) {
        boolean plain = !packed.contains(MARK);
        List<@Nullable String> slots = new ArrayList<>(16);
        for (int start = 0, end; start < packed.length(); start = end + 1) {
            end = packed.indexOf(SEPARATOR, start);
            String value = packed.substring(start, end);
            slots.add(value.isEmpty() ? null : plain ? value : unescaped(value));
        }
        return new Values(slots.toArray(new String[0]));
    }

    /** The form in which a text is compared with stored values. */
    static String escaped(String text) {
        if (RESERVED.matchesNoneOf(text)) {
            return text;
        }
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            escaped.append(RESERVED.matches(next) ? MARK + TICK.repeat(next) + MARK : String.valueOf(next));
        }
        return escaped.toString();
    }

    /** In SQL, the field's escaped value in {@code item i}, or null. */
    static String valueOf(ItemField field) {
        return "nullif(split_part(i.vals, chr(1), " + (field.slot() + 1) + "), '')";
    }

    /** In SQL, these fields' values as one text. */
    static String valuesOf(List<ItemField> fields) {
        return fields.stream()
                .map(PackedValues::valueOf)
                .collect(Collectors.joining(", ", "array_to_string(array[", "], chr(1))"));
    }

    private static String unescaped(String value) {
        return ESCAPE.matcher(value)
                .replaceAll(escape -> Character.toString(escape.group(1).length()));
    }
}
