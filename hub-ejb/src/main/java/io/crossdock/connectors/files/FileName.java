package io.crossdock.connectors.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Plan;
import io.crossdock.platform.Problems;
import io.crossdock.records.RecordFormat;
import io.crossdock.records.formats.Formats;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A plan's pattern for the names of its files. */
record FileName(String pattern) {
    static final FileName SIGNAL = new FileName("{subscription}-{sequence}-{topic}-signal-{event}.json");

    private static final String DEFAULT = "{subscription}-{sequence}-{topic}-{table}-{event}.csv";
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\{(subscription|topic|table|position|sequence|event)}");
    private static final Pattern VARYING = Pattern.compile("\\{(position|sequence|event)}");
    private static final Pattern EXTENSION = Pattern.compile("(\\.[^./]+(\\.gz)?)$", Pattern.CASE_INSENSITIVE);

    static FileName of(Plan plan) {
        return new FileName(requireNonNullElse(plan.into(), DEFAULT));
    }

    void check(Formats formats, Problems problems) {
        String literal = PLACEHOLDER.matcher(pattern).replaceAll("x");
        if (literal.contains("{") || literal.contains("}")) {
            problems.add("can hold only {subscription}, {topic}, {table}, {position}, {sequence} and {event}");
        }
        RelativePaths.check(literal, problems);
        if (format(formats).isEmpty()) {
            List<String> known =
                    formats.mediaTypes().stream().map(formats::extensionOf).toList();
            problems.add("must end in ." + String.join(", .", known) + ", and then optionally in .gz");
        }
    }

    Optional<RecordFormat> format(Formats formats) {
        return formats.mediaTypeOfFile(pattern).map(formats::format);
    }

    boolean variesByDelivery() {
        return VARYING.matcher(pattern).find();
    }

    boolean isGzipped() {
        return pattern.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** This name, or one that sorts just after it, such that no other delivery has the same. */
    FileName madeUnique() {
        return pattern.contains("{event}")
                ? this
                : new FileName(EXTENSION.matcher(pattern).replaceFirst("_{event}$1"));
    }

    String fill(Delivery delivery, String topic, String table) {
        Map<String, String> values = Map.of(
                "subscription", delivery.subscription(),
                "topic", topic,
                "table", table,
                "position", sortable(delivery.position()),
                "sequence", sortable(delivery.sequence()),
                "event", delivery.eventId());
        return PLACEHOLDER
                .matcher(String.join("/", RelativePaths.segments(pattern)))
                .replaceAll(
                        found -> requireNonNull(values.get(found.group(1))).replaceAll("^\\.|[^\\p{L}\\p{N}._-]", "_"));
    }

    private static String sortable(long number) {
        return String.format(Locale.ROOT, "%012d", number);
    }
}
