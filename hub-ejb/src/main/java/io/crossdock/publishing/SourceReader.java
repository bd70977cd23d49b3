package io.crossdock.publishing;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Connections;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Notice;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.messaging.Reply;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.Content;
import io.crossdock.records.Input;
import io.crossdock.records.Schema;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Publishes what a source hands over. A source's position commits with the publication that moves it, or not at all. */
@ApplicationScoped
class SourceReader {
    @Inject
    Connections connections;

    @Inject
    Connectors connectors;

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Leases leases;

    @Inject
    Parts parts;

    @Inject
    Intake intake;

    @Inject
    Openings openings;

    @Inject
    Landing landing;

    @Inject
    Clock clock;

    /** A run that nobody waits for. If it fails, an event in error says so. */
    void poll(Catalog catalog, Defined<PublicationSpec> publication, Lease lease, String by) {
        Run run = new Run(catalog, publication, lease, Completion.Request.plain(by), null);
        run.fetch()
                .ifPresent(failure -> transactions.run(
                        () -> landing.fail(openings.begin(catalog, publication, events.nextId(), by), failure, by)));
    }

    /** A run for a notification: the first thing that the source has goes into the notified event. */
    Reply fill(
            Catalog catalog,
            Defined<PublicationSpec> publication,
            Lease lease,
            Notice notice,
            Completion.Request request) {
        Event event = events.find(notice.event().id()).orElseThrow();
        if (event.status().isSuccess()) {
            return Reply.success(event.id());
        }
        Run run = new Run(catalog, publication, lease, request, event);
        Optional<Rejection> failure = event.status().isOpen() ? run.fetch() : Optional.empty();
        if (run.waiting == null) {
            if (run.firstRefusal != null) {
                throw run.firstRefusal;
            }
            return Reply.success(event.id());
        }
        Optional<Rejection> refusal = transactions.call(() -> {
            Event locked = events.lock(event.id()).orElseThrow();
            if (!locked.status().isOpen()) {
                return Optional.of(notice.contradiction(request.step()));
            }
            failure.ifPresentOrElse(
                    why -> notice.penalty(why).ifPresent(step -> events.move(locked, step)),
                    () -> events.move(locked, Step.byHub(Status.DISCARDED, "The source had nothing new")));
            return failure;
        });
        if (refusal.isPresent()) {
            throw refusal.get().about(event.id());
        }
        return Reply.success(event.id());
    }

    private final class Run implements Fetch {
        private final Catalog catalog;
        private final Defined<PublicationSpec> publication;
        private final Topic topic;
        private final Lease lease;
        private final Completion.Request request;
        private final ObjectNode attributes;
        private @Nullable Event waiting;
        private @Nullable Rejection firstRefusal;

        Run(
                Catalog catalog,
                Defined<PublicationSpec> publication,
                Lease lease,
                Completion.Request request,
                @Nullable Event waiting) {
            this.catalog = catalog;
            this.publication = publication;
            this.topic = catalog.topic(publication.spec().topic());
            this.lease = lease;
            this.request = request;
            this.waiting = waiting;
            this.attributes = waiting == null ? Json.MAPPER.createObjectNode() : waiting.attributes();
        }

        /** Returns the failure that ended the run, unless an event records it already. */
        Optional<Rejection> fetch() {
            try {
                return connections.use(catalog, spec().connection(), connection -> {
                    connectors.fetch(connection, this);
                    return Optional.empty();
                });
            } catch (Rejection recorded) {
                return Optional.empty();
            } catch (ConnectorFailure | Refusal e) {
                return Optional.of(new Rejection(ErrorCode.SOURCE_FAILED, "The source failed: " + e.getMessage()));
            }
        }

        @Override
        public SourceSpec spec() {
            return requireNonNull(publication.spec().source());
        }

        @Override
        public Schema schema() {
            return topic.schema();
        }

        @Override
        public Instant now() {
            return clock.instant();
        }

        @Override
        public JsonNode attributes() {
            return attributes;
        }

        @Override
        public @Nullable String position() {
            return sql.first(
                            "select position from source_position where publication_id = ? and position is not null",
                            row -> row.getString(1),
                            publication.id())
                    .orElse(null);
        }

        @Override
        public void remember(String position) {
            transactions.run(() -> {
                leases.confirm(lease);
                sql.update(
                        "update source_position set position = ? where publication_id = ?", position, publication.id());
            });
        }

        @Override
        public void publish(@Nullable String identity, Content content) {
            String key = Openings.scoped("source", identity);
            if (key != null
                    && transactions
                            .call(() -> openings.earlier(publication, key))
                            .isPresent()) {
                return;
            }
            long id = waiting == null ? events.nextId() : waiting.id();
            List<Intake.Result> results = new ArrayList<>();
            Optional<String> position = read(content, results);
            if (results.isEmpty()) {
                position.ifPresent(this::remember);
                return;
            }
            Optional<Rejection> refusal = transactions.call(() -> land(id, key, results, position));
            if (waiting != null) {
                waiting = null;
                firstRefusal = refusal.orElse(null);
            }
            if (refusal.isPresent()) {
                throw refusal.get();
            }
        }

        private Optional<String> read(Content content, List<Intake.Result> results) {
            List<Parts.Staged> staged = new ArrayList<>();
            try {
                return Optional.ofNullable(content.writeTo(input -> {
                    Parts.Staged part = parts.stage(topic, null, staged.size() + 1);
                    staged.add(part);
                    results.add(readPart(part, input));
                    Rejection refusal = results.get(results.size() - 1).refusal();
                    if (refusal != null) {
                        throw refusal;
                    }
                }));
            } catch (Rejection amongTheResults) {
                return Optional.empty();
            } catch (IOException | RuntimeException e) {
                staged.forEach(part -> parts.drop(part.id()));
                throw e instanceof RuntimeException failure ? failure : brokenOff(e);
            }
        }

        private Intake.Result readPart(Parts.Staged part, Input input) {
            try {
                return intake.read(topic, publication.spec(), part, input);
            } catch (IOException e) {
                throw brokenOff(e);
            }
        }

        private Optional<Rejection> land(
                long id, @Nullable String key, List<Intake.Result> results, Optional<String> position) {
            leases.confirm(lease);
            String by = request.step().by();
            Event event = waiting == null
                    ? openings.begin(catalog, publication, id, by)
                    : events.lock(id).orElseThrow();
            if (!event.status().isOpen()) {
                throw new ConnectorFailure("event " + id + " ended while its source was read");
            }
            Completion.Request ending =
                    waiting == null ? new Completion.Request(request.step(), request.release(), null) : request;
            Optional<Rejection> refusal = landing.attach(event, results, by)
                    .or(() -> landing.complete(catalogs.of(catalog.accountId()), event, ending)
                            .map(why -> landing.fail(event, why, by)));
            if (refusal.isEmpty()) {
                position.ifPresent(this::remember);
                if (key != null && waiting == null) {
                    event.identifyBy(key, "");
                }
            }
            return refusal;
        }

        private static ConnectorFailure brokenOff(Exception cause) {
            return new ConnectorFailure("reading broke off: " + cause.getMessage(), cause);
        }
    }
}
