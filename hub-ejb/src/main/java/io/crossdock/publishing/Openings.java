package io.crossdock.publishing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.WorkflowSpec;
import io.crossdock.catalog.Workflows;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.PublicationOpener;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.events.WorkflowCall;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens publications, which then wait for parts and a notification. */
@ApplicationScoped
public class Openings implements PublicationOpener {

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Workflows workflows;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Override
    public Opened open(Caller caller, String name, ObjectNode attributes, @Nullable String idempotencyKey) {
        caller.require(Permission.EXCHANGE);
        return transactions.call(() -> {
            Catalog catalog = catalogs.of(caller);
            Defined<PublicationSpec> publication = catalog.visible(PublicationSpec.class, name, caller);
            String key = scoped("open", idempotencyKey);
            Event event = earlier(publication, key).orElseGet(() -> {
                Event opened = open(catalog, publication, events.nextId(), caller.name(), attributes);
                if (key != null) {
                    opened.identifyBy(key, "");
                }
                return opened;
            });
            return new Opened(event.id(), publication.spec().preProcess() != null);
        });
    }

    /** With a pre-process, the event is handed to that workflow, whose notification completes it. */
    Event open(Catalog catalog, Defined<PublicationSpec> publication, long id, String by, ObjectNode attributes) {
        WorkflowSpec workflow = publication.spec().preProcess();
        if (workflow == null) {
            Event event = begin(catalog, publication, id, by);
            event.addAttributes(attributes);
            return event;
        }
        Event event = events.create(
                id, EventType.PUBLICATION, ownerOf(catalog, publication), Step.by(by, Status.PRE_PROCESSING, null));
        event.addAttributes(attributes);
        event.countAttempt();
        keepOpen(event, publication.spec());
        workflows.call(
                catalog,
                workflow,
                new WorkflowCall(Long.toString(id), event.attempt(), publication.name(), null, attributes));
        return event;
    }

    /** Opens an event that no pre-process is to see. */
    Event begin(Catalog catalog, Defined<PublicationSpec> publication, long id, String by) {
        Event event = events.create(
                id, EventType.PUBLICATION, ownerOf(catalog, publication), Step.by(by, Status.PROCESSING, null));
        keepOpen(event, publication.spec());
        return event;
    }

    /** Any sign of life restarts the timeout. */
    void keepOpen(Event event, PublicationSpec spec) {
        event.expireAt(clock.instant()
                .plus(
                        spec.preProcess() == null
                                ? spec.timeout()
                                : spec.preProcess().timeout()));
    }

    /** The event that has this key. If there is none, no other transaction can make one until this one ends. */
    Optional<Event> earlier(Defined<PublicationSpec> publication, @Nullable String key) {
        if (key == null) {
            return Optional.empty();
        }
        sql.number("select 1 from pg_advisory_xact_lock(hashtextextended(?, ?))", key, publication.id());
        return events.where("definition_id = ? and idempotency_key = ?", publication.id(), key).stream()
                .findFirst();
    }

    /** Keys of different origins never meet. */
    static @Nullable String scoped(String origin, @Nullable String key) {
        return key == null || key.isBlank() ? null : origin + ":" + Texts.digest(key);
    }

    private static Event.Owner ownerOf(Catalog catalog, Defined<PublicationSpec> publication) {
        return new Event.Owner(
                catalog.accountId(),
                publication.id(),
                catalog.topic(publication.spec().topic()).id());
    }
}
