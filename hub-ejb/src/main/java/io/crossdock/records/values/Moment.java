package io.crossdock.records.values;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.records.RecordSet.DateOrder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as it is written, perhaps with a time and an offset, before the order of its three parts is known.
 *
 * @param parts in the order written; a month's name stays a name
 */
record Moment(
        List<String> parts,
        String separator,
        LocalTime time,
        @Nullable ZoneOffset offset) {
    private static final int LONGEST = 70;
    /** Two-digit years count from here, as in POSIX. */
    private static final int FIRST_SHORT_YEAR = 1969;

    private static final Pattern COMPACT = Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)(?=$|[T ])");
    private static final Pattern FORM = Pattern.compile(
            "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
                    + "(?<a>\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?(?<separator>\\. ?|[-/ ])"
                    + "(?<b>\\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?(?:[.,] ?|[-/ ])(?<c>\\d{1,4})"
                    + "(?:(?:T|,? +)(?<hour>\\d{1,2}):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + "(?:\\h?(?<half>[ap])m)?)?"
                    + "(?: ?(?<utc>Z|UTC|GMT))?(?: ?(?<offset>[+-]\\d\\d(?::?\\d\\d)?))?",
            Pattern.CASE_INSENSITIVE);

    static @Nullable Moment parse(String text) {
        if (text.length() > LONGEST) {
            return null;
        }
        Matcher form = FORM.matcher(text);
        if (!form.matches()
                && !form.reset(COMPACT.matcher(text).replaceFirst("$1-$2-$3")).matches()) {
            return null;
        }
        try {
            return new Moment(
                    List.of(form.group("a"), form.group("b"), form.group("c")),
                    form.group("separator").strip(),
                    time(form),
                    offset(form));
        } catch (DateTimeException outOfRange) {
            return null;
        }
    }

    private static LocalTime time(Matcher form) {
        int hour = number(form.group("hour"));
        String half = form.group("half");
        if (half != null) {
            if (hour > 12) {
                throw new DateTimeException("Not an hour of a half day");
            }
            hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        String nanos = (requireNonNullElse(form.group("fraction"), "") + "000000000").substring(0, 9);
        return LocalTime.of(hour, number(form.group("minute")), number(form.group("second")), number(nanos));
    }

    private static @Nullable ZoneOffset offset(Matcher form) {
        if (form.group("offset") != null) {
            return ZoneOffset.of(form.group("offset"));
        }
        return form.group("utc") == null ? null : ZoneOffset.UTC;
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    /** The order that the spelling itself shows, if it does. */
    @Nullable
    DateOrder evidentOrder() {
        if (isName(parts.get(0))) {
            return DateOrder.MDY;
        }
        if (parts.get(0).length() == 4) {
            return DateOrder.YMD;
        }
        return isName(parts.get(1)) && hasFullYear() ? DateOrder.DMY : null;
    }

    boolean hasFullYear() {
        return parts.get(0).length() == 4 || parts.get(2).length() == 4;
    }

    /** Null if there is no such day. */
    @Nullable
    LocalDate date(DateOrder order) {
        String year = parts.get(order.name().indexOf('Y'));
        String day = parts.get(order.name().indexOf('D'));
        int month = month(parts.get(order.name().indexOf('M')));
        if (isName(year) || isName(day) || year.length() % 2 == 1 || day.length() > 2 || month < 1 || month > 12) {
            return null;
        }
        int fullYear = year.length() == 4
                ? number(year)
                : FIRST_SHORT_YEAR + Math.floorMod(number(year) - FIRST_SHORT_YEAR, 100);
        return fullYear >= 1
                        && number(day) >= 1
                        && number(day) <= Month.of(month).length(Year.isLeap(fullYear))
                ? LocalDate.of(fullYear, month, number(day))
                : null;
    }

    private static int month(String part) {
        if (!isName(part)) {
            return number(part);
        }
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(part.toUpperCase(Locale.ROOT)))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    private static boolean isName(String part) {
        return part.charAt(0) > '9';
    }
}
