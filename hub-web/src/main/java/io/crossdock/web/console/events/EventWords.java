package io.crossdock.web.console.events;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.events.EventType;
import io.crossdock.operations.EventActions;
import io.crossdock.operations.EventView;
import io.crossdock.platform.Json;
import io.crossdock.web.console.Tone;
import io.crossdock.web.console.Words;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the console words an event. */
public final class EventWords {
    public record Count(String label, long number) {
        public boolean isBad() {
            return number > 0 && Set.of("Failed", "Invalid", "Rejected").contains(label);
        }
    }

    private EventWords() {}

    public static String kind(EventType type) {
        return switch (type) {
            case SUBSCRIPTION -> "Delivery";
            case EXECUTION -> "Job run";
            case POST_PROCESS -> "Post-process";
            case PUBLICATION, WAIT_TIMEOUT, COLLECTION -> Words.of(type);
        };
    }

    public static String icon(EventType type) {
        return switch (type) {
            case PUBLICATION -> "box-arrow-in-down";
            case SUBSCRIPTION -> "send";
            case EXECUTION -> "play-circle";
            case POST_PROCESS -> "gear";
            case WAIT_TIMEOUT -> "hourglass-bottom";
            case COLLECTION -> "inbox";
        };
    }

    /** "Delivery to shop". */
    public static String title(EventView event) {
        String subject = requireNonNullElse(
                event.subscription(), requireNonNullElse(event.name(), requireNonNullElse(event.publication(), "")));
        return kind(event.type()) + (event.type() == EventType.SUBSCRIPTION ? " to " : " of ") + subject;
    }

    public static List<Count> counts(EventView event) {
        if (!Set.of(EventType.PUBLICATION, EventType.SUBSCRIPTION, EventType.COLLECTION)
                .contains(event.type())) {
            return List.of();
        }
        return Json.MAPPER
                .valueToTree(event.counts())
                .propertyStream()
                .map(count -> new Count(
                        Words.ofConstant(count.getKey()), count.getValue().asLong()))
                .toList();
    }

    /** For a list: without zeros, and without what was read, which is the sum of the rest. */
    public static List<Count> briefCounts(EventView event) {
        return counts(event).stream()
                .filter(count -> count.number() > 0 && !count.label().equals("Read"))
                .toList();
    }

    public static long failedRecords(EventView event) {
        return counts(event).stream()
                .filter(Count::isBad)
                .mapToLong(Count::number)
                .sum();
    }

    public static @Nullable String lastMessage(EventView event) {
        return Iterables.getLast(event.history()).message();
    }

    public static String took(EventView event) {
        return event.history().stream()
                .filter(entry -> !entry.status().isOpen())
                .findFirst()
                .map(end -> Words.duration(Duration.between(event.createdAt(), end.at())))
                .orElse("");
    }

    public static Tone tone(RecordOutcome outcome) {
        return switch (outcome) {
            case INSERTED, UPDATED, UNCHANGED -> Tone.GOOD;
            case SKIPPED, DELETED, DISABLED -> Tone.QUIET;
            case FAILED -> Tone.BAD;
        };
    }

    public static String consequence(EventActions.Action action, EventType type) {
        return switch (action) {
            case REPROCESS ->
                "The records are delivered again, as a new event. If the subscriber has had newer ones since, it gets them as they are now.";
            case APPROVE -> "The delivery goes ahead, with the removals that it was held for.";
            case DISCARD ->
                type == EventType.SUBSCRIPTION
                        ? "The delivery is given up, and the subscriber goes on without its records. You can still reprocess it while its data is kept."
                        : "The event is given up for good, and nothing more comes of it.";
            case RUN ->
                "The subscription delivers what is waiting, without waiting for its schedule or its next retry.";
            case STATUS -> "The status is set by hand. An event that ends this way delivers nothing more.";
        };
    }
}
