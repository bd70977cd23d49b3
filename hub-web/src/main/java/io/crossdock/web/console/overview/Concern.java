package io.crossdock.web.console.overview;

import com.google.common.collect.Iterables;
import io.crossdock.monitoring.Alert;
import io.crossdock.monitoring.Health;
import io.crossdock.operations.Overviews;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Tone;
import io.crossdock.web.console.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of "Needs attention": what is wrong, in words, and where to put it right. */
public record Concern(
        Tone tone, String label, String text, @Nullable String note, String remedy, Link link) {
    private static final String JOB = "job/";

    static List<Concern> all(Overviews.Overview overview) {
        Stream<Concern> letters = overview.deadLetters() == 0
                ? Stream.empty()
                : Stream.of(new Concern(
                        Tone.WARNING,
                        "Dead letters",
                        "The hub could not use " + FlowMap.count(overview.deadLetters(), "message"),
                        null,
                        "Read them",
                        Link.to("overview", "dead-letters")));
        return Stream.of(
                        overview.troubles().stream().map(Concern::of),
                        overview.alerts().stream().map(Concern::of),
                        letters)
                .flatMap(concerns -> concerns)
                .toList();
    }

    private static Concern of(Health health) {
        String name = health.name();
        boolean publication = health.kind() == Health.Kind.PUBLICATION;
        String text = switch (health.state()) {
            case BLOCKED -> "Nothing reaches " + name + " until a failed delivery is reprocessed or discarded";
            case FAILED ->
                publication
                        ? "The latest publication of " + name + " failed"
                        : "The latest delivery to " + name + " failed";
            case RETRYING -> "A delivery to " + name + " is failing, and the hub keeps trying";
            case HELD -> "A delivery to " + name + " waits for approval";
            case LATE -> name + " has not published in time";
            default ->
                publication
                        ? "The latest publication of " + name + " had errors"
                        : name + " is still owed " + FlowMap.count(health.failedRecords(), "failed record");
        };
        Link link = health.eventId() != null
                ? Link.to("events", health.eventId())
                : publication ? Link.to("events").with("publication", name) : Link.to("events", "owed", name);
        return new Concern(
                FlowMap.tone(health),
                Words.of(health.state()),
                text,
                health.note(),
                health.state() == Health.State.HELD ? "Review" : "Investigate",
                link);
    }

    private static Concern of(Alert alert) {
        List<String> jobs = alert.subjects().stream()
                .filter(subject -> subject.startsWith(JOB))
                .map(subject -> subject.substring(JOB.length()))
                .toList();
        if (!jobs.isEmpty()) {
            return new Concern(
                    Tone.BAD,
                    "Job",
                    "A run of " + String.join(", ", Iterables.limit(jobs, 3)) + " raised an alert",
                    null,
                    "See alerts",
                    Link.to("overview", "alerts"));
        }
        return new Concern(
                Tone.WARNING,
                "Alert",
                AlertPages.title(alert) + ": " + String.join(", ", Iterables.limit(alert.subjects(), 3)),
                alert.message(),
                "See alerts",
                Link.to("overview", "alerts"));
    }
}
