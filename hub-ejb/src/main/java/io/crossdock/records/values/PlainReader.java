package io.crossdock.records.values;

import io.crossdock.platform.Json;
import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types whose values are never ambiguous: text, booleans and JSON. */
final class PlainReader extends ColumnReader {
    private static final Set<String> TRUE =
            Set.of("true", "t", "yes", "y", "1", "on", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "si");
    private static final Set<String> FALSE =
            Set.of("false", "f", "no", "n", "0", "off", "falsch", "nein", "faux", "non", "falso");

    PlainReader(FieldType type) {
        super(type);
    }

    @Override
    public @Nullable String read(String text, Kind kind) {

        if (type == FieldType.TEXT) {
            return text;
        }
        return type == FieldType.BOOLEAN ? truth(text) : json(text, kind);
    }

    private @Nullable String truth(String text) {
        if (text.equals("true") || text.equals("false")) {
            return text;
        }
        String meant = meant(text);
        if (meant == null) {
            return null;
        }
        String word = meant.toLowerCase(Locale.ROOT);
        if (!TRUE.contains(word) && !FALSE.contains(word)) {
            throw notOfType(text);
        }
        return String.valueOf(TRUE.contains(word));
    }

    private @Nullable String json(String text, Kind kind) {
        if (kind == Kind.QUOTED) {
            return Json.write(text);
        }
        if (meant(text) == null) {
            return null;
        }
        String compact = JsonText.compact(text).orElseThrow(() -> notOfType(text));
        if (Unicode.isBroken(compact)) {
            throw new BadValue(Unicode.BROKEN);
        }
        return compact;
    }
}
