package io.crossdock.platform;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as definitions write them: 500ms, 10s, 5m, 2h, 30d. */
public final class Durations {
    private static final Pattern FORM = Pattern.compile("(\\d{1,6})(ms|s|m|h|d)");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "ms",
            ChronoUnit.MILLIS,
            "s",
            ChronoUnit.SECONDS,
            "m",
            ChronoUnit.MINUTES,
            "h",
            ChronoUnit.HOURS,
            "d",
            ChronoUnit.DAYS);

    private Durations() {}

    public static Duration parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches() || Long.parseLong(parts.group(1)) == 0) {
            throw Refusal.invalid("'" + text + "' is not a duration above zero, such as 500ms, 10s, 5m, 2h or 30d");
        }
        return Duration.of(Long.parseLong(parts.group(1)), requireNonNull(UNITS.get(parts.group(2))));
    }

    /** In the largest unit that is exact. */
    public static String format(Duration duration) {
        for (String suffix : List.of("d", "h", "m", "s")) {
            long unit = requireNonNull(UNITS.get(suffix)).getDuration().toMillis();
            if (duration.toMillis() % unit == 0) {
                return duration.toMillis() / unit + suffix;
            }
        }
        return duration.toMillis() + "ms";
    }
}
