package io.crossdock.records.expressions;

import static io.crossdock.records.expressions.Type.A;
import static io.crossdock.records.expressions.Type.DATE;
import static io.crossdock.records.expressions.Type.INSTANT;
import static io.crossdock.records.expressions.Type.NUMBER;
import static io.crossdock.records.expressions.Type.SPAN;
import static io.crossdock.records.expressions.Type.TEXT;
import static io.crossdock.records.expressions.Type.WHOLE;

import io.crossdock.platform.Durations;
import io.crossdock.records.FieldType;
import io.crossdock.records.values.BadValue;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions of dates and timestamps, in UTC unless given a zone. There is no clock: a record has one result. */
final class TimeFunctions {
    private TimeFunctions() {}

    static void addTo(Library library) {
        library.addStrict(
                        "date",
                        a -> a.get(0) instanceof Instant
                                ? zoned(a, 1).toLocalDate()
                                : Operators.convert(FieldType.DATE, a.get(0)))
                .gives(DATE, A)
                .gives(DATE, INSTANT, TEXT)
                .checks(0, text -> Values.canonical(FieldType.DATE, text))
                .checks(1, TimeFunctions::zone);
        library.addStrict(
                        "timestamp",
                        a -> a.get(0) instanceof LocalDate
                                ? zoned(a, 1).toInstant()
                                : Operators.convert(FieldType.TIMESTAMP, a.get(0)))
                .gives(INSTANT, A)
                .gives(INSTANT, DATE, TEXT)
                .checks(0, text -> Values.canonical(FieldType.TIMESTAMP, text))
                .checks(1, TimeFunctions::zone);
        library.addStrict("duration", a -> Durations.parse(a.text(0)))
                .gives(SPAN, TEXT)
                .checks(0, Durations::parse);
        library.addStrict("parseDate", a -> LocalDate.parse(a.text(0), pattern(a.text(1))))
                .gives(DATE, TEXT, TEXT)
                .checks(1, TimeFunctions::pattern);
        library.addStrict(
                        "parseTimestamp",
                        a -> Instant.from(
                                pattern(a.text(1)).withZone(zone(a, 2)).parse(a.text(0))))
                .gives(INSTANT, TEXT, TEXT)
                .gives(INSTANT, TEXT, TEXT, TEXT)
                .checks(1, TimeFunctions::pattern)
                .checks(2, TimeFunctions::zone);
        library.addStrict("format", a -> pattern(a.text(1)).format(zoned(a, 2)))
                .gives(TEXT, DATE, TEXT)
                .gives(TEXT, INSTANT, TEXT)
                .gives(TEXT, INSTANT, TEXT, TEXT)
                .checks(1, TimeFunctions::pattern)
                .checks(2, TimeFunctions::zone);
        part(library, "year", ChronoField.YEAR);
        part(library, "month", ChronoField.MONTH_OF_YEAR);
        part(library, "day", ChronoField.DAY_OF_MONTH);
        part(library, "weekday", ChronoField.DAY_OF_WEEK);
        part(library, "hour", ChronoField.HOUR_OF_DAY);
        shift(library, "addDays", ChronoUnit.DAYS);
        shift(library, "addMonths", ChronoUnit.MONTHS);
        library.addStrict(
                        "daysBetween",
                        a -> BigDecimal.valueOf(
                                ChronoUnit.DAYS.between(at(a.get(0), ZoneOffset.UTC), at(a.get(1), ZoneOffset.UTC))))
                .gives(WHOLE, DATE, DATE)
                .gives(WHOLE, INSTANT, INSTANT);
    }

    private static void part(Library library, String name, ChronoField field) {
        library.addStrict(name, a -> BigDecimal.valueOf(zoned(a, 1).get(field)))
                .gives(WHOLE, DATE)
                .gives(WHOLE, INSTANT)
                .gives(WHOLE, INSTANT, TEXT)
                .checks(1, TimeFunctions::zone);
    }

    private static void shift(Library library, String name, ChronoUnit unit) {
        library.addStrict(name, a -> {
                    ZonedDateTime shifted = at(a.get(0), ZoneOffset.UTC).plus(a.count(1), unit);
                    return a.get(0) instanceof LocalDate ? shifted.toLocalDate() : shifted.toInstant();
                })
                .gives(DATE, DATE, NUMBER)
                .gives(INSTANT, INSTANT, NUMBER);
    }

    /** The first argument, in the zone that an optional further one names. */
    private static ZonedDateTime zoned(Arguments a, int zoneIndex) {
        return at(a.get(0), zone(a, zoneIndex));
    }

    private static ZonedDateTime at(@Nullable Object time, ZoneId zone) {
        return time instanceof LocalDate date
                ? date.atStartOfDay(zone)
                : Values.as(Instant.class, time).atZone(zone);
    }

    private static ZoneId zone(Arguments a, int index) {
        return index < a.size() ? zone(a.text(index)) : ZoneOffset.UTC;
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new ExpressionFailure("'" + BadValue.shortened(name) + "' is not a time zone, such as Europe/Paris");
        }
    }

    /** Strict, so that 30 February fails; a strict 'yyyy' needs the era. */
    private static DateTimeFormatter pattern(String pattern) {
        try {
            return new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .parseDefaulting(ChronoField.ERA, 1)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT);
        } catch (IllegalArgumentException e) {
            throw new ExpressionFailure(
                    "'" + BadValue.shortened(pattern) + "' is not a date pattern, such as dd.MM.yyyy");
        }
    }
}
