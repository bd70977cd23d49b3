package io.crossdock.web.console;

import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the console words constants, numbers and durations. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return ofConstant(constant.name());
    }

    /** COMPLETE_WITH_ERRORS becomes "Complete with errors". */
    public static String ofConstant(String name) {
        return capitalised(name.toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    public static String number(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    /** "1 record", "1,200 deliveries". */
    public static String count(long number, String noun) {
        return number(number) + " " + (number == 1 ? noun : noun.replaceFirst("(?<=[^aeiou])y$", "ie") + "s");
    }

    /** Rounded to what a reader cares about. */
    public static String duration(Duration duration) {
        long millis = Math.max(0, duration.toMillis());
        if (millis < 1_000) {
            return millis + " ms";
        }
        if (millis < 60_000) {
            return String.format(Locale.ENGLISH, millis < 10_000 ? "%.1f s" : "%.0f s", millis / 1e3);
        }
        if (duration.toHours() < 2) {
            return duration.toMinutes() + " min";
        }
        return duration.toDays() < 2 ? duration.toHours() + " h" : duration.toDays() + " days";
    }

    /** The start of a value that may be very long. */
    public static String excerpt(@Nullable String value) {
        return value == null ? "" : value.length() <= 300 ? value : value.substring(0, 300) + "…";
    }

    public static String sentence(String message) {
        return capitalised(message) + (message.matches("(?s).*[.!?…^]") ? "" : ".");
    }

    private static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
