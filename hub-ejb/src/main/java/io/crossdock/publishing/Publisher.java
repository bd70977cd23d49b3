package io.crossdock.publishing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.LogContext;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.store.Parts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Publishes in one step. The data is stored first, and one transaction then creates, completes and releases the event,
 * so a crash leaves no half-made event behind.
 */
@ApplicationScoped
public class Publisher {
    private record Outcome(long eventId, Optional<Rejection> refusal) {}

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

    /** Returns the event's id, or throws a {@link Rejection} that names the event which records the failure. */
    public long publish(
            Caller caller, String name, Upload upload, ObjectNode attributes, @Nullable String idempotencyKey) {
        caller.require(Permission.EXCHANGE);
        Catalog catalog = catalogs.of(caller);
        Defined<PublicationSpec> publication = catalog.visible(PublicationSpec.class, name, caller);
        Topic topic = catalog.topic(publication.spec().topic());
        MeteredStream stream = new MeteredStream(upload);
        // Taken now, because the id tells which of two snapshots was opened later.
        long id = events.nextId();
        Parts.Staged staged = parts.stage(topic, null, 1);
        Intake.Result result = LogContext.ofEvent(id, () -> read(topic, publication.spec(), staged, stream));
        String key = result.refusal() == null ? Openings.scoped("publish", idempotencyKey) : null;
        Outcome outcome = transactions.call(() -> {
            Optional<Event> earlier = openings.earlier(publication, key);
            if (earlier.isPresent()) {
                parts.drop(staged.id());
                return repeat(earlier.get(), stream.digest());
            }
            Event event = result.refusal() == null
                    ? openings.open(catalog, publication, id, caller.name(), attributes)
                    : openings.begin(catalog, publication, id, caller.name());
            Optional<Rejection> refusal = landing.attach(event, List.of(result), caller.name());
            if (event.status() == Status.PROCESSING) {
                refusal = landing.complete(catalogs.of(caller), event, Completion.Request.plain(caller.name()))
                        .map(why -> landing.fail(event, why, caller.name()));
            }
            if (key != null && refusal.isEmpty()) {
                event.identifyBy(key, stream.digest());
            }
            return new Outcome(id, refusal);
        });
        if (outcome.refusal().isPresent()) {
            throw outcome.refusal().get();
        }
        return outcome.eventId();
    }

    private Intake.Result read(Topic topic, PublicationSpec spec, Parts.Staged staged, MeteredStream stream) {
        try {
            return intake.read(topic, spec, staged, stream.asInput());
        } catch (IOException e) {
            parts.drop(staged.id());
            return new Intake.Result(null, Intake.brokenOff(e));
        }
    }

    private static Outcome repeat(Event earlier, String digest) {
        return new Outcome(
                earlier.id(),
                digest.equals(earlier.digest())
                        ? Optional.empty()
                        : Optional.of(new Rejection(
                                        ErrorCode.CONTRADICTION,
                                        "This idempotency key already published other data, as event " + earlier.id())
                                .about(earlier.id())));
    }
}
