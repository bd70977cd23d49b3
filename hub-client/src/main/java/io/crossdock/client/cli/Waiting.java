package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.HubClient;
import io.crossdock.client.Request;
import io.crossdock.client.Status;
import io.crossdock.client.UnreachableException;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Option;

/** Waits for an event and its children to end. */
final class Waiting {
    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 1_000;

    @Option(names = "--wait", description = "Wait until the event and its deliveries have ended.")
    boolean asked;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The longest wait. The default is 600.")
    int seconds = 600;

    /** Returns the event as it was last seen. */
    JsonNode await(HubCommand command, String id) throws InterruptedException {
        JsonNode event = poll(command.hub(), id);
        if (!hasEnded(event)) {
            command.endWith(
                    Exit.NOT_YET, "Event " + id + " or one of its deliveries is still open after " + seconds + " s");
        } else if (event.path("consumption").asText().equals("FAILED")) {
            command.endWith(Exit.ENDED_BADLY, "A delivery of event " + id + " has failed");
            event.path("children").forEach(Waiting::explainIfFailed);
        } else if (status(event) != Status.COMPLETE) {
            command.endWith(Exit.ENDED_BADLY, "Event " + id + " ended as " + status(event));
        }
        return event;
    }

    private JsonNode poll(HubClient hub, String id) throws InterruptedException {
        long began = System.nanoTime();
        try (Progress progress = new Progress("Delivering")) {
            for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MILLIS)) {
                JsonNode event = hub.call(Request.get("events", id));
                if (hasEnded(event) || System.nanoTime() - began >= TimeUnit.SECONDS.toNanos(seconds)) {
                    return event;
                }
                progress.count(endedChildren(event), event.path("children").size());
                Thread.sleep(pause);
            }
        } catch (UnreachableException e) {
            // Otherwise the caller would take the publication itself for failed.
            Terminal.note("Stopped waiting for event " + id);
            throw e;
        }
    }

    private static void explainIfFailed(JsonNode child) {
        if (status(child) == Status.ERROR || status(child) == Status.COMPLETE_WITH_ERRORS) {
            JsonNode history = child.path("history");
            String why = history.path(history.size() - 1)
                    .path("message")
                    .asText(status(child).name());
            Terminal.note(child.path("subscription").asText() + " (event "
                    + child.path("id").asText() + "): " + why);
        }
    }

    /** The consumption also covers the repeats of reprocessed children. */
    private static boolean hasEnded(JsonNode event) {
        return !status(event).isOpen()
                && endedChildren(event) == event.path("children").size()
                && !event.path("consumption").asText().equals("WAITING");
    }

    private static long endedChildren(JsonNode event) {
        return event.path("children")
                .valueStream()
                .filter(child -> !status(child).isOpen())
                .count();
    }

    private static Status status(JsonNode event) {
        return Status.valueOf(event.path("status").asText());
    }
}
