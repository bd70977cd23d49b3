package io.crossdock.scheduling;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words a valid cron expression. The library's own descriptions drop the "or" between the two fields of days. */
final class CronWords {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");

    private CronWords() {}

    /** @param fields all six, seconds first */
    static String of(List<String> fields) {
        List<String> parts = new ArrayList<>(List.of(time(fields.get(0), fields.get(1), fields.get(2))));
        List<String> days = new ArrayList<>();
        if (!fields.get(3).equals("*")) {
            days.add(daysOfMonth(fields.get(3).toUpperCase(Locale.ROOT)));
        }
        if (!fields.get(5).equals("*")) {
            days.add(daysOfWeek(fields.get(5).toUpperCase(Locale.ROOT)));
        }
        if (!days.isEmpty()) {
            parts.add("on " + String.join(" and also on ", days));
        } else if (parts.get(0).matches("at \\d.*")) {
            parts.add("every day");
        }
        if (!fields.get(4).equals("*")) {
            parts.add("in " + list(fields.get(4), "month", value -> named(value, Month.values(), Month::of)));
        }
        String words = String.join(", ", parts);
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    private static String time(String second, String minute, String hour) {
        if (second.matches("\\d+") && minute.matches("\\d+") && hour.matches("[\\d,]+")) {
            String rest = ":" + twoDigits(minute) + (Integer.parseInt(second) == 0 ? "" : ":" + twoDigits(second));
            return "at " + list(hour, "hour", value -> twoDigits(value) + rest);
        }
        List<String> parts = new ArrayList<>();
        if (!second.equals("0")) {
            parts.add(unit(second, "second"));
        }
        if (parts.isEmpty() || !minute.equals("*") || !second.startsWith("*")) {
            parts.add(unit(minute, "minute"));
        }
        if (hour.matches("\\d+(-\\d+)?") && minute.startsWith("*")) {
            parts.add("from " + twoDigits(hour.replaceFirst("-.*", "")) + ":00 to "
                    + twoDigits(hour.replaceFirst(".*-", "")) + ":59");
        } else if (!hour.equals("*") || !minute.startsWith("*")) {
            parts.add(unit(hour, "hour"));
        }
        return String.join(", ", parts);
    }

    private static String unit(String field, String unit) {
        return (field.startsWith("*") ? "" : "at " + unit + " ") + list(field, unit, value -> value);
    }

    private static String daysOfMonth(String field) {
        String day = field.replaceAll("\\D", "");
        if (field.startsWith("L")) {
            return "the last " + (field.endsWith("W") ? "weekday" : "day") + " of the month"
                    + (day.isEmpty() ? "" : " less " + day);
        }
        if (field.endsWith("W")) {
            return "the weekday nearest to day " + day + " of the month";
        }
        return (field.startsWith("*") ? "" : "day ") + list(field, "day", value -> value) + " of the month";
    }

    private static String daysOfWeek(String field) {
        return list(field, "day", value -> {
            String day = named(value.replaceFirst("(#\\d|L)$", ""), DayOfWeek.values(), n -> DayOfWeek.SUNDAY.plus(n));
            if (value.matches(".*#[1-5]")) {
                return "the " + ORDINALS.get(value.charAt(value.length() - 1) - '1') + " " + day + " of the month";
            }
            return value.endsWith("L") ? "the last " + day + " of the month" : day;
        });
    }

    private static String list(String field, String unit, UnaryOperator<String> word) {
        List<String> items = Stream.of(field.split(",", -1))
                .map(item -> item(item, unit, word))
                .toList();
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    private static String item(String item, String unit, UnaryOperator<String> word) {
        String[] stepped = item.split("/", -1);
        String every = stepped.length == 1 || stepped[1].equals("1")
                ? "every " + unit
                : "every " + stepped[1] + " " + unit + "s";
        if (stepped[0].matches("\\*?")) {
            return every;
        }
        String range = Stream.of(stepped[0].split("-", -1)).map(word).collect(Collectors.joining(" to "));
        return stepped.length == 1 ? range : range + (stepped[0].contains("-") ? " (" : " (then ") + every + ")";
    }

    private static <E extends Enum<E>> String named(String value, E[] all, IntFunction<E> numbered) {
        Optional<E> found = value.matches("\\d+")
                ? Optional.of(numbered.apply(Integer.parseInt(value)))
                : Stream.of(all)
                        .filter(each -> each.name().regionMatches(true, 0, value, 0, 3))
                        .findFirst();
        return found.map(
                        each -> each.name().charAt(0) + each.name().substring(1).toLowerCase(Locale.ROOT))
                .orElse(value);
    }

    private static String twoDigits(String number) {
        return number.length() == 1 ? "0" + number : number;
    }
}
