package io.crossdock.scheduling;

import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import io.crossdock.platform.Refusal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A cron expression of five fields, or six with seconds first, in a time zone.
 *
 * <p>A time that the clocks skip runs at the end of the gap. In an hour that they repeat, a fixed time runs in the
 * first pass only, and an interval runs in both.
 */
public final class Cron {
    private static final CronParser PARSER = new CronParser(CronDefinitionBuilder.defineCron()
            .withSeconds()
            .withValidRange(0, 59)
            .withStrictRange()
            .and()
            .withMinutes()
            .withValidRange(0, 59)
            .withStrictRange()
            .and()
            .withHours()
            .withValidRange(0, 23)
            .withStrictRange()
            .and()
            .withDayOfMonth()
            .withValidRange(1, 31)
            .supportsL()
            .supportsW()
            .supportsLW()
            .and()
            .withMonth()
            .withValidRange(1, 12)
            .and()
            .withDayOfWeek()
            .withValidRange(0, 7)
            .withMondayDoWValue(1)
            .withIntMapping(7, 0)
            .supportsHash()
            .supportsL()
            .and()
            .instance());
    private static final Pattern INTERVAL = Pattern.compile("[*/-]");

    /** The library gives a Sunday for these where it ends the month, and throws in a month that lacks the day. */
    private static final Pattern WEEKDAY_NEAR_THE_END = Pattern.compile("(28|29|30|31)[Ww]");

    private final List<String> fields;
    private final ExecutionTime wallTimes;
    private final boolean interval;
    private final ZoneRules zone;

    public Cron(String expression, ZoneId zone) {
        fields = new ArrayList<>(List.of(expression.strip().replace('?', '*').split("\\s+", -1)));
        if (fields.size() == 5) {
            fields.add(0, "0");
        }
        if (fields.size() != 6) {
            throw Refusal.invalid(
                    "'" + expression + "' is not a cron expression, which has five fields, or six with seconds first");
        }
        if (WEEKDAY_NEAR_THE_END.matcher(fields.get(3)).find()) {
            throw Refusal.invalid("'" + expression
                    + "' is not a cron expression: W takes a day up to 27; LW is a month's last weekday");
        }
        try {
            this.wallTimes = ExecutionTime.forCron(PARSER.parse(String.join(" ", fields)));
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid("'" + expression + "' is not a cron expression: " + e.getMessage());
        }
        this.interval = fields.subList(0, 3).stream()
                .anyMatch(field -> INTERVAL.matcher(field).find());
        this.zone = zone.getRules();
    }

    /** Such as "At 02:00, Monday to Friday". */
    public String inWords() {
        return CronWords.of(fields);
    }

    /** The first run strictly after a time; empty for a date that never comes, such as 30 February. */
    public Optional<Instant> next(Instant after) {
        // Walks the stretches between clock changes, within each of which wall time only moves forward.
        Instant from = after.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
        while (true) {
            ZoneOffset offset = zone.getOffset(from);
            Optional<LocalDateTime> match = firstFrom(earliestWallTime(from, offset));
            if (match.isEmpty()) {
                return Optional.empty();
            }
            Instant run = match.get().toInstant(offset);
            ZoneOffsetTransition change = zone.nextTransition(from);
            if (change == null || run.isBefore(change.getInstant())) {
                return Optional.of(run.isBefore(from) ? from : run);
            }
            from = change.getInstant();
        }
    }

    private LocalDateTime earliestWallTime(Instant from, ZoneOffset offset) {
        LocalDateTime wall = LocalDateTime.ofInstant(from, offset);
        ZoneOffsetTransition last = zone.previousTransition(from.plusSeconds(1));
        if (last == null) {
            return wall;
        }
        boolean endOfGap = last.isGap() && last.getInstant().equals(from);
        boolean secondPass = last.isOverlap() && wall.isBefore(last.getDateTimeBefore());
        return endOfGap || (secondPass && !interval) ? last.getDateTimeBefore() : wall;
    }

    private Optional<LocalDateTime> firstFrom(LocalDateTime wall) {
        return wallTimes
                .nextExecution(wall.minusSeconds(1).atZone(ZoneOffset.UTC))
                .map(ZonedDateTime::toLocalDateTime);
    }
}
