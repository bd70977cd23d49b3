package io.crossdock.web.console.events;

import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.operations.Directories;
import io.crossdock.operations.RecordFinder;
import io.crossdock.operations.RecordStory;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Tone;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** "Find a record": where a key went, and why. */
@ApplicationScoped
public class FindPages implements Pages {
    /** @param found null until a key is asked for */
    public record Search(
            Form form, List<String> topics, @Nullable List<RecordFinder.Found> found) {}

    public record Verdict(Tone tone, String text) {
        public static Verdict of(RecordStory.Standing standing) {
            RecordOutcome outcome = standing.outcome();
            boolean held = Objects.equals(standing.inTarget(), true);
            if (outcome == null) {
                return standing.eventId() != null
                        ? new Verdict(Tone.WARNING, held ? "Has an older version" : "Not arrived")
                        : held ? new Verdict(Tone.GOOD, "Arrived") : new Verdict(Tone.QUIET, "Not sent");
            }
            return new Verdict(
                    EventWords.tone(outcome),
                    switch (outcome) {
                        case INSERTED, UPDATED, UNCHANGED -> "Arrived";
                        case FAILED -> held ? "Update failed" : "Failed";
                        case SKIPPED -> "Left out";
                        case DELETED -> "Deleted";
                        case DISABLED -> "Disabled";
                    });
        }
    }

    @Inject
    RecordFinder finder;

    @Inject
    Directories directories;

    @Override
    public void addTo(Routes routes) {
        routes.get("/find", visit -> visit.submit(form -> find(visit, form), form -> page(visit, form, null)));
    }

    private Answer find(Visit visit, Form form) {
        List<String> key = form.values("key").size() > 1
                ? form.values("key")
                : form.as("key", String.class).stream().toList();
        form.with("key", String.join(", ", key));
        return page(
                visit,
                form,
                key.isEmpty() ? null : form.at("topic", () -> finder.find(visit.caller(), form.text("topic"), key)));
    }

    private Answer page(Visit visit, Form form, @Nullable List<RecordFinder.Found> found) {
        return Answer.page(
                "Find a record",
                "events/find",
                new Search(form, directories.of(visit.caller()).topics(), found));
    }
}
