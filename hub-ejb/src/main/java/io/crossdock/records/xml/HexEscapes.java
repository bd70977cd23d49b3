package io.crossdock.records.xml;

import java.util.HexFormat;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code _x0020_} escapes of SQL/XML and Office Open XML, for characters that a name or a text cannot hold. */
public final class HexEscapes {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private HexEscapes() {}

    public static String decode(String text) {
        return text.indexOf('_') >= 0 && text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))))
                : text;
    }

    public static String encodeText(String text) {
        return text.contains("_x") || firstForbidden(text) >= 0
                ? encode(text, at -> isForbidden(text.charAt(at)))
                : text;
    }

    public static String encodeName(String name) {
        return encode(name, at -> !isInName(name.charAt(at), at));
    }

    /** The index of the first character that XML 1.0 cannot hold, or -1. */
    static int firstForbidden(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isForbidden(text.charAt(i))) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isForbidden(char c) {
        return c < ' ' ? c != '\t' && c != '\n' && c != '\r' : c >= 0xfffe;
    }

    private static boolean isInName(char c, int position) {
        boolean letter = c == '_' || (Character.isLetter(c) && (c < 0x80 || c >= 0xc0));
        return letter || (position > 0 && (c == '-' || c == '.' || (c >= '0' && c <= '9')));
    }

    private static String encode(String text, IntPredicate needsEscape) {
        StringBuilder encoded = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (needsEscape.test(i) || looksEscaped(text, i)) {
                encoded.append(String.format(Locale.ROOT, "_x%04X_", (int) c));
            } else {
                encoded.append(c);
            }
        }
        return encoded.toString();
    }

    /** Without the closing underscore too, since an escape that follows would supply it. */
    private static boolean looksEscaped(String text, int at) {
        return text.startsWith("_x", at)
                && at + 6 < text.length()
                && text.substring(at + 2, at + 6).chars().allMatch(HexFormat::isHexDigit);
    }
}
