package io.crossdock.publishing;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.Parts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Adds parts to open publications. An upload is on record from its start, so no notification can pass over it. */
@ApplicationScoped
public class PartUploads {
    private static final int MAX_PARTS = 10_000;

    public record Uploaded(int part, long records, List<String> ignoredColumns) {}

    private record Begun(Topic topic, PublicationSpec spec, long eventId, Parts.Staged staged) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Parts parts;

    @Inject
    Intake intake;

    @Inject
    Openings openings;

    @Inject
    Landing landing;

    public Uploaded upload(Caller caller, String eventId, String partNumber, Upload upload) {
        caller.require(Permission.EXCHANGE);
        int number = Texts.asId(partNumber)
                .filter(given -> given >= 1 && given <= MAX_PARTS)
                .orElseThrow(() -> Refusal.invalid("Parts are numbered from 1 to " + MAX_PARTS))
                .intValue();
        MeteredStream stream = new MeteredStream(upload);
        Begun begun = transactions.call(() -> begin(caller, eventId, number));
        Intake.Result result;
        try {
            result = intake.read(begun.topic(), begun.spec(), begun.staged(), stream.asInput());
        } catch (IOException e) {
            throw Intake.brokenOff(e).about(eventId);
        }
        // A wrong Content-Type says nothing of the data. The part stays owed, as if its upload had broken off.
        if (result.refusal() != null && result.refusal().kind() == Refusal.Kind.UNSUPPORTED_FORMAT) {
            throw result.refusal().about(eventId);
        }
        Optional<Rejection> refusal = transactions.call(() -> {
            Event event = events.lock(begun.eventId()).orElseThrow();
            if (!event.status().isOpen()) {
                parts.drop(begun.staged().id());
                return Optional.of(closed(event));
            }
            if (parts.isReplaced(event.id(), begun.staged())) {
                return Optional.of(Parts.withdrawn().about(eventId));
            }
            if (result.part() == null) {
                parts.drop(begun.staged().id());
            }
            openings.keepOpen(event, begun.spec());
            return landing.attach(event, List.of(result), caller.name());
        });
        if (refusal.isPresent()) {
            throw refusal.get();
        }
        Part part = requireNonNull(result.part());
        return new Uploaded(number, part.stored(), part.ignoredColumns());
    }

    private Begun begin(Caller caller, String eventId, int number) {
        Event event = Texts.asId(eventId)
                .flatMap(events::lock)
                .filter(found -> found.accountId() == caller.accountId()
                        && catalogs.of(caller).isVisible(found.definitionId(), caller))
                .orElseThrow(() -> Refusal.notFound("event", eventId));
        if (event.type() != EventType.PUBLICATION || !event.status().isOpen()) {
            throw closed(event);
        }
        Catalog catalog = catalogs.of(caller);
        Topic topic = catalog.topic(event.topicId());
        PublicationSpec spec = catalog.find(PublicationSpec.class, event.definitionId())
                .orElseThrow()
                .spec();
        openings.keepOpen(event, spec);
        return new Begun(topic, spec, event.id(), parts.stage(topic, event.id(), number));
    }

    private static Rejection closed(Event event) {
        return new Rejection(
                        ErrorCode.CONTRADICTION,
                        "Event " + event.id() + " is " + event.status() + ", and only an open publication takes parts")
                .about(event.id());
    }
}
