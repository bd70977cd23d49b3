package io.crossdock.records.values;

import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import io.crossdock.records.RecordSet.DateOrder;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps. */
final class TimeReader extends ColumnReader {
    private final Convention order = new Convention("the day first", "the month first", "dateOrder to DMY or MDY");
    private final Spelling spelling;
    private final boolean inUtc;

    TimeReader(FieldType type, Spelling spelling) {
        super(type);
        this.spelling = spelling;
        inUtc = type == FieldType.TIMESTAMP && spelling.zone().normalized().equals(ZoneOffset.UTC);
    }

    @Override
    public @Nullable String read(String text, Kind kind) {
        if (isCanonical(text)) {
            return text;
        }
        if (inUtc) {
            // Spreadsheets and databases write timestamps without their zone, and these need no parser.
            String zoned = text.replace(' ', 'T') + 'Z';
            if (isCanonical(zoned)) {
                return zoned;
            }
        }
        String meant = meant(text);
        if (meant == null) {
            return null;
        }
        Moment moment = Moment.parse(meant);
        String date = moment == null ? null : date(meant, moment);
        if (moment == null || date == null) {
            throw notOfType(text);
        }
        if (type == FieldType.DATE) {
            if (!moment.time().equals(LocalTime.MIDNIGHT)) {
                throw new BadValue(text, "has a time of day, which a date field would lose");
            }
            return date;
        }
        String instant = LocalDate.parse(date)
                .atTime(moment.time())
                .atZone(moment.offset() == null ? spelling.zone() : moment.offset())
                .toInstant()
                .toString();
        if (!isCanonical(instant)) {
            throw notOfType(text);
        }
        return instant;
    }

    private boolean isCanonical(String text) {
        return type == FieldType.DATE ? Canonical.isDate(text) : Canonical.isTimestamp(text);
    }

    private @Nullable String date(String text, Moment moment) {
        DateOrder known = moment.evidentOrder() == null ? spelling.dateOrder() : moment.evidentOrder();
        if (known != null) {
            return iso(moment, known);
        }
        if (!moment.hasFullYear()) {
            throw new BadValue(
                    text, "is ambiguous: it has no four-digit year. Set the record set's dateOrder to DMY, MDY or YMD");
        }
        // No country writes the month first with dots.
        return moment.separator().equals(".")
                ? iso(moment, DateOrder.DMY)
                : order.choose(text, iso(moment, DateOrder.DMY), iso(moment, DateOrder.MDY));
    }

    private static @Nullable String iso(Moment moment, DateOrder order) {
        LocalDate date = moment.date(order);
        return date == null ? null : date.toString();
    }

    @Override
    public boolean isDecided() {
        return order.isDecided();
    }
}
