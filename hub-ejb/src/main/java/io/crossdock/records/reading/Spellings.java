package io.crossdock.records.reading;

import com.google.common.base.CharMatcher;
import io.crossdock.records.Table;
import io.crossdock.records.values.BadValue;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares the names in a file with those of a topic. */
final class Spellings {
    private static final CharMatcher PLAIN =
            CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('0', '9')).precomputed();

    private Spellings() {}

    /** What is left of a name without letter case, spaces, underscores, hyphens and an attribute's mark. */
    static String plain(String name) {
        if (PLAIN.matchesAllOf(name)) {
            return name;
        }
        StringBuilder plain = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (!Character.isWhitespace(c) && "_-@\u00a0\ufeff".indexOf(c) < 0) {
                plain.append(Character.toLowerCase(c));
            }
        }
        return plain.isEmpty() ? name : Normalizer.normalize(plain, Normalizer.Form.NFC);
    }

    /** Whether a sheet or member is named after a table, in the singular or the plural. */
    static boolean names(String name, String table) {
        String a = plain(name);
        String b = plain(table);
        return a.equals(b) || a.equals(b + "s") || b.equals(a + "s");
    }

    /** The table that a sheet or member is named after. */
    static Optional<Table> tableNamed(String name, Collection<Table> tables) {
        return tables.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .or(() -> tables.stream()
                        .filter(table -> names(name, table.name()))
                        .findFirst());
    }

    static List<String> steps(@Nullable String path) {
        return path == null
                ? List.of()
                : Pattern.compile("/")
                        .splitAsStream(path)
                        .filter(step -> !step.isBlank())
                        .toList();
    }

    /** A path's step without its namespace prefix. */
    static String plainStep(String step) {
        return plain(step.substring(step.indexOf(':') + 1));
    }

    static String quoted(Collection<String> names) {
        return BadValue.shortened(names.stream().map(name -> "'" + name + "'").collect(Collectors.joining(", ")));
    }
}
