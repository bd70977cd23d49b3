package io.crossdock.publishing;

import io.crossdock.catalog.Catalog;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.Rejection;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.Parts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Turns parts that were read outside any transaction into the outcome of an event, in one transaction. */
@ApplicationScoped
class Landing {
    @Inject
    Events events;

    @Inject
    Parts parts;

    @Inject
    Completion completion;

    @Inject
    FanOut fanOut;

    /** Attaches what was read. If any of it is refused, the event ends in error and the refusal is returned. */
    Optional<Rejection> attach(Event event, List<Intake.Result> results, String by) {
        List<Part> read = results.stream()
                .map(Intake.Result::part)
                .filter(Objects::nonNull)
                .toList();
        read.forEach(part -> parts.attach(event.id(), part));
        return results.stream()
                .map(Intake.Result::refusal)
                .filter(Objects::nonNull)
                .findFirst()
                .map(refusal -> fail(event, refusal, by));
    }

    /** Completes and releases, or else returns why not and leaves the event open. */
    Optional<Rejection> complete(Catalog catalog, Event event, Completion.Request request) {
        try {
            completion.complete(catalog, event, parts.of(event.id()), request);
        } catch (Rejection refusal) {
            return Optional.of(refusal.about(event.id()));
        }
        if (request.release()) {
            fanOut.release(List.of(event));
        }
        return Optional.empty();
    }

    Rejection fail(Event event, Rejection refusal, String by) {
        Manifest.Counts counts = parts.attached(event.id()).counts();
        event.count(new Manifest.Counts(counts.read(), counts.filtered(), counts.invalid(), 0));
        events.move(event, Step.by(by, Status.ERROR, refusal.getMessage()));
        return refusal.about(event.id());
    }
}
