package io.crossdock.records.inference;

import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.values.BadValue;
import io.crossdock.records.values.ColumnReader;
import io.crossdock.records.values.Undecided;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The narrowest type that reads every value of a column, and whether the column could be a key. */
final class ColumnGuess {
    static final int VALUES_COMPARED = 100_000;

    private static final int LONGEST_KEY = 100;
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\\d)");
    private static final Pattern CODE_NAME = Pattern.compile(
            "(?i)(^|[^a-z])(ean|gtin|upc|isbn|sku|mpn|zip|plz|cp|iban|tel|fax)($|[^a-z])|code|postal|postleitzahl|phone");
    private static final Pattern KEY_NAME =
            Pattern.compile("(?i)(^|[^a-z])(a?id|key|ean|gtin|upc|isbn|sku|code|no|nr|number|ref|reference)($|[^a-z])");
    /** Digits that are no quantity: a leading zero or plus, or the length of a barcode. */
    private static final Pattern CODE = Pattern.compile("[0+]\\d+|\\d{8}|\\d{11,}");

    private final Map<FieldType, ColumnReader> candidates = new EnumMap<>(FieldType.class);
    private final Map<FieldType, String> doubts = new EnumMap<>(FieldType.class);
    private final boolean namedLikeKey;
    private @Nullable Set<String> distinct;
    private long values;
    private boolean structured;

    enum Place {
        FIRST,
        LATER
    }

    ColumnGuess(String name, Place place, ColumnReader.Fallback fallback) {
        String words = WORD_START.matcher(name).replaceAll(" ");
        if (!CODE_NAME.matcher(words).find()) {
            var spelling = new ColumnReader.Spelling(null, null, ZoneOffset.UTC, fallback);
            Stream.of(FieldType.INTEGER, FieldType.DECIMAL, FieldType.BOOLEAN, FieldType.DATE, FieldType.TIMESTAMP)
                    .forEach(type -> candidates.put(type, ColumnReader.of(type, spelling)));
        }
        namedLikeKey = KEY_NAME.matcher(words).find();
        distinct = place == Place.FIRST || namedLikeKey ? new HashSet<>() : null;
    }

    void see(@Nullable String text, Kind kind) {
        if (text == null || kind == Kind.FAULT || ColumnReader.meant(text) == null) {
            return;
        }
        if (++values <= VALUES_COMPARED && distinct != null && (text.length() > LONGEST_KEY || !distinct.add(text))) {
            distinct = null;
        }
        if (candidates.isEmpty()) {
            return;
        }
        if (CODE.matcher(text.strip()).matches()) {
            candidates.clear();
        }
        if (kind == Kind.QUOTED) {
            candidates.keySet().retainAll(Set.of(FieldType.DATE, FieldType.TIMESTAMP));
        }
        if (text.contains(".") || text.contains(",")) {
            candidates.remove(FieldType.INTEGER);
        }
        if (text.contains(":")) {
            candidates.remove(FieldType.DATE);
        }
        candidates.entrySet().removeIf(candidate -> !reads(candidate.getKey(), candidate.getValue(), text, kind));
    }

    /** The column holds lists or objects. */
    void seeStructure() {
        structured = true;
    }

    private boolean reads(FieldType type, ColumnReader reader, String text, Kind kind) {
        try {
            reader.read(text, kind);
            return true;
        } catch (Undecided e) {
            doubts.putIfAbsent(type, e.getMessage());
            return true;
        } catch (BadValue otherType) {
            return false;
        }
    }

    boolean hasValues() {
        return values > 0;
    }

    FieldType type() {
        if (structured) {
            return FieldType.JSON;
        }
        return values == 0
                ? FieldType.TEXT
                : candidates.keySet().stream().findFirst().orElse(FieldType.TEXT);
    }

    /** Why the sample cannot be read as this type without a setting. */
    Optional<String> doubt() {
        ColumnReader reader = candidates.get(type());
        if (reader == null) {
            return Optional.empty();
        }
        reader.settle();
        return reader.isDecided() ? Optional.empty() : Optional.ofNullable(doubts.get(type()));
    }

    boolean identifies(long rows) {
        return distinct != null
                && rows > 0
                && values == rows
                && (type() == FieldType.TEXT || type() == FieldType.INTEGER);
    }

    boolean isNamedLikeKey() {
        return namedLikeKey;
    }
}
