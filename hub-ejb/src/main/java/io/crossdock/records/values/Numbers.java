package io.crossdock.records.values;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of numbers. Each method gives canonical text, or null for a text that is no number in its way. */
public final class Numbers {
    public static final int MOST_DIGITS = 1_000;

    /** From this many digits on, a spreadsheet saves a rounded number with an exponent. */
    private static final int SPREADSHEET_DIGITS = 12;

    private static final Pattern EXACT = Pattern.compile("[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d{1,4})?");
    private static final Pattern CURRENCY = Pattern.compile("^([(+−-]?)\\p{Sc}\\h?|\\h?\\p{Sc}(?=\\)?$)");
    private static final Pattern WITH_POINT = spelling('.', ',');
    private static final Pattern WITH_COMMA = spelling(',', '.');

    private Numbers() {}

    private static Pattern spelling(char mark, char grouping) {
        String grouped = "[1-9]\\d{0,2}(?<group>[" + grouping + "'’\\h])(?:\\d{2,3}\\k<group>){0,20}\\d{3}";
        return Pattern.compile("(?<before>[(+−-])?(?=[" + mark + "]?\\d)(?<whole>\\d*|" + grouped + ")(?:[" + mark
                + "](?<fraction>\\d*))?(?<exponent>[eE][+-]?\\d{1,4})?(?<after>[)-])?");
    }

    static @Nullable String exact(String text) {
        return text.length() <= MOST_DIGITS && EXACT.matcher(text).matches() ? plain(new BigDecimal(text)) : null;
    }

    static @Nullable String withPoint(String text) {
        return written(text, WITH_POINT);
    }

    static @Nullable String withComma(String text) {
        return written(text, WITH_COMMA);
    }

    /** Whether a number is short enough to be written out. */
    public static boolean fits(BigDecimal number) {
        return number.scale() <= MOST_DIGITS && (long) number.precision() - number.scale() <= MOST_DIGITS;
    }

    private static @Nullable String plain(BigDecimal number) {
        return fits(number) ? number.toPlainString() : null;
    }

    static String whole(String number, String text) {
        int point = number.indexOf('.');
        if (point >= 0 && new BigDecimal(number).stripTrailingZeros().scale() > 0) {
            throw new BadValue(text, "is not an integer");
        }
        return point < 0 ? number : number.substring(0, point);
    }

    private static @Nullable String written(String text, Pattern spelling) {
        if (text.length() > MOST_DIGITS) {
            return null;
        }
        Matcher parts = spelling.matcher(text);
        if (!parts.matches()
                && !parts.reset(CURRENCY.matcher(text).replaceFirst("$1")).matches()) {
            return null;
        }
        String sign = switch (part(parts, "before") + "n" + part(parts, "after")) {
            case "n", "+n" -> "";
            case "-n", "−n", "n-", "(n)" -> "-";
            default -> null;
        };
        if (sign == null) {
            return null;
        }
        String group = part(parts, "group");
        BigDecimal number = new BigDecimal(sign + part(parts, "whole").replace(group, "") + "."
                + part(parts, "fraction") + part(parts, "exponent"));
        if (number.scale() < 0 && number.precision() - number.scale() >= SPREADSHEET_DIGITS) {
            throw new BadValue(text, "has lost digits, as when a spreadsheet shortens a long number; save it in full");
        }
        return plain(number);
    }

    private static String part(Matcher parts, String name) {
        return requireNonNullElse(parts.group(name), "");
    }
}
