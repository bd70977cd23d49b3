package io.crossdock.publishing;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Notice;
import io.crossdock.messaging.Reply;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.DiskSpace;
import io.crossdock.platform.Json;
import io.crossdock.platform.Pause;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.records.Kind;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import io.crossdock.scheduling.ScheduledJob;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the sources of publications, one run at a time for each: by schedule, by hand, or for a notification. */
@ApplicationScoped
public class SourceRuns implements ScheduledJob, Worker, Chore {
    private static final Duration BUSY_PAUSE = Duration.ofMillis(100);

    /** @param eventId set if the publication has a pre-process, which gets its event at once */
    public record Requested(String publication, @Nullable String eventId) {}

    private record Owed(String by, long requests) {}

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
    WakeUps wakeUps;

    @Inject
    Openings openings;

    @Inject
    SourceReader reader;

    @Inject
    Audit audit;

    @Inject
    DiskSpace disk;

    public Requested run(Caller caller, String name) {
        caller.require(Permission.EXCHANGE);
        return transactions.call(() -> {
            Catalog catalog = catalogs.of(caller);
            Defined<PublicationSpec> publication = catalog.visible(PublicationSpec.class, name, caller);
            if (!publication.spec().isRunnable()) {
                throw Refusal.conflict(
                        "The publication '" + name + "' has no source or pre-process for the hub to start");
            }
            audit.record(caller, Audit.Kind.PUBLICATION, "ran", name);
            return request(catalog, publication, caller.name());
        });
    }

    @Override
    public String jobName() {
        return "publication";
    }

    @Override
    public void due(long accountId, long publicationId) {
        Catalog catalog = catalogs.of(accountId);
        catalog.find(PublicationSpec.class, publicationId)
                .ifPresent(publication -> request(catalog, publication, Caller.HUB));
    }

    @Override
    public Kind kind() {
        return Kind.SOURCE;
    }

    @Override
    public void work(long accountId, long publicationId) {
        while (!disk.isShort() && owed(publicationId).isPresent()) {
            Optional<Lease> lease = leases.take(accountId, publicationId);
            if (lease.isEmpty()) {
                return;
            }
            under(lease.get(), () -> {
                owed(publicationId).ifPresent(owed -> {
                    Catalog catalog = catalogs.of(accountId);
                    catalog.find(PublicationSpec.class, publicationId)
                            .filter(publication -> publication.spec().source() != null)
                            .ifPresent(publication -> reader.poll(catalog, publication, lease.get(), owed.by()));
                    // A request that came during the run stays owed.
                    sql.update(
                            "update source_position set requested_by = null where publication_id = ? and requests = ?",
                            publicationId,
                            owed.requests());
                });
                return true;
            });
        }
    }

    @Override
    public Duration period() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() {
        sql.list("select account_id, publication_id from source_position where requested_by is not null", row ->
                        new long[] {row.getLong(1), row.getLong(2)})
                .forEach(owed -> wakeUps.send(Kind.SOURCE, owed[0], List.of(owed[1])));
    }

    /** Copies the source's rows into a notified publication and completes it. Waits for a run that is under way. */
    Reply fill(Catalog catalog, Defined<PublicationSpec> publication, Notice notice, Completion.Request request) {
        while (true) {
            disk.requireRoom(0);
            Optional<Lease> lease = leases.take(catalog.accountId(), publication.id());
            if (lease.isPresent()) {
                return under(lease.get(), () -> reader.fill(catalog, publication, lease.get(), notice, request));
            }
            Pause.of(BUSY_PAUSE);
        }
    }

    private <T> T under(Lease lease, Supplier<T> work) {
        try {
            return leases.holding(lease, work);
        } finally {
            leases.release(lease);
        }
    }

    private Requested request(Catalog catalog, Defined<PublicationSpec> publication, String by) {
        if (publication.spec().preProcess() != null) {
            Event event = openings.open(catalog, publication, events.nextId(), by, Json.MAPPER.createObjectNode());
            return new Requested(publication.name(), Long.toString(event.id()));
        }
        sql.update(
                "update source_position set requested_by = ?, requests = requests + 1 where publication_id = ?",
                by,
                publication.id());
        wakeUps.send(Kind.SOURCE, catalog.accountId(), List.of(publication.id()));
        return new Requested(publication.name(), null);
    }

    private Optional<Owed> owed(long publicationId) {
        return sql.first(
                "select requested_by, requests from source_position where publication_id = ? and requested_by is not null",
                row -> new Owed(row.getString(1), row.getLong(2)),
                publicationId);
    }
}
