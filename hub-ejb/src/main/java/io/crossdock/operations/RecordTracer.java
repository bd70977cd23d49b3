package io.crossdock.operations;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.Handover;
import io.crossdock.delivery.Plans;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.delivery.traces.Keys;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.delivery.transfer.Trees;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.History;
import io.crossdock.events.Status;
import io.crossdock.operations.RecordStory.Sighting;
import io.crossdock.operations.RecordStory.Standing;
import io.crossdock.plans.Transfer;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.state.MergedRecords;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.publishing.state.TopicData;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.InvalidRows;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.publishing.store.KeyIndex;
import io.crossdock.publishing.store.Part;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers "where did this record go, and why?". */
@ApplicationScoped
public class RecordTracer {
    /** So many index hits are weighed at least, however short the page. */
    private static final int WINDOW = 200;

    private static final String PURGED = "It was read in a publication that is past its retention.";
    private static final String NEVER_READ =
            "This key was never read: no retained publication has it. A row that a record set's filter leaves out is not read.";

    @Inject
    MergedRecords merged;

    @Inject
    EventSearch search;

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    KeyIndex index;

    @Inject
    Chunks chunks;

    @Inject
    Traces traces;

    @Inject
    Snapshots snapshots;

    @Inject
    Plans plans;

    @Inject
    Debts debts;

    public Page<Trace> ofEvent(Caller caller, String id, Traces.Filter filter, Paging paging) {
        Event event = search.one(caller, id);
        if (event.type() != EventType.SUBSCRIPTION) {
            throw Refusal.conflict("Event " + id + " is of type " + event.type() + "; only a delivery has traces");
        }
        Event lead = Optional.ofNullable(event.batchId()).flatMap(events::find).orElse(event);
        TopicData.requireRetained(lead);
        // The keys of skipped records are not part of a subscriber's share.
        return traces.of(
                catalogs.of(caller),
                lead,
                caller.may(Permission.INSPECT) ? filter : filter.without(RecordOutcome.SKIPPED),
                paging);
    }

    public RecordStory ofKey(
            Caller caller, String topicName, @Nullable String tableName, List<String> typedKey, Paging paging) {
        caller.require(Permission.INSPECT);
        Catalog catalog = catalogs.of(caller);
        Topic topic = catalog.topic(topicName);
        Table table = topic.schema().table(tableName);
        Inquiry inquiry = new Inquiry(catalog, topic, table, Keys.of(table, typedKey));
        int window = WINDOW + 2 * catalog.subscriptionsOf(topic).size();
        List<KeyIndex.Hit> newest = inquiry.hits(Long.MAX_VALUE, Math.max(window, paging.fetchSize()));
        Page<KeyIndex.Hit> page = paging.page(
                paging.cursor() == null ? newest : inquiry.hits(paging.before(), paging.fetchSize()),
                hit -> hit.part().id());
        Optional<Sighting> published = inquiry.first(newest, event -> event.type() == EventType.PUBLICATION);
        List<Standing> standings = catalog.subscriptionsOf(topic).stream()
                .flatMap(subscription -> inquiry.standings(subscription, newest, published))
                .toList();
        boolean read = published.isPresent()
                || merged.withKeys(topic, table, List.of(inquiry.key), Long.MAX_VALUE)
                        .iterator()
                        .hasNext();
        return new RecordStory(
                inquiry.key,
                table.name(),
                read,
                published.map(inquiry::summary).orElse(read ? PURGED : NEVER_READ),
                standings,
                page.items().stream()
                        .flatMap(hit -> inquiry.sightings(hit).stream())
                        .toList(),
                page.next());
    }

    private final class Inquiry {
        final Catalog catalog;
        final Topic topic;
        final Table table;
        final List<String> key;
        final KeyHash hash;
        final Map<Long, Event> known = new HashMap<>();

        final Map<KeyIndex.Hit, List<Sighting>> read = new HashMap<>();

        Inquiry(Catalog catalog, Topic topic, Table table, List<String> key) {
            this.catalog = catalog;
            this.topic = topic;
            this.table = table;
            this.key = key;
            this.hash = KeyHash.of(key);
        }

        List<KeyIndex.Hit> hits(long beforePart, int limit) {
            List<KeyIndex.Hit> invalid = index.find(topic.id(), InvalidRows.TABLE.name(), hash, beforePart, limit);

            List<KeyIndex.Hit> hits = Stream.concat(
                            invalid.stream(), index.find(topic.id(), table.name(), hash, beforePart, limit).stream())
                    .filter(hit -> !hit.chunks().isEmpty() && hit.part().number() != Part.CARRIED)
                    .sorted(Comparator.comparingLong(hit -> -hit.part().id()))
                    .limit(limit)
                    .toList();
            known.putAll(events.byIds(hits.stream().map(KeyIndex.Hit::eventId).toList()));
            return hits.stream().filter(hit -> known.containsKey(hit.eventId())).toList();
        }

        Optional<Sighting> first(List<KeyIndex.Hit> hits, Predicate<Event> wanted) {
            return all(hits, wanted).findFirst();
        }

        List<Sighting> sightings(KeyIndex.Hit hit) {
            return read.computeIfAbsent(hit, this::read);
        }

        String summary(Sighting last) {
            Event event = event(last);
            String where = "line " + last.line() + " of event " + last.eventId() + " (" + last.publication() + ")";
            if (last.reason() != null) {
                return "It was last seen on " + where + ", and was invalid: " + last.reason();
            }
            if (!event.hasPosition()) {
                return "It was last read on " + where + ", which is " + event.status()
                        + " and was not released to subscribers.";
            }
            return snapshots
                    .latest(event.definitionId())
                    .filter(slice -> slice.eventId() > event.id())
                    .map(slice -> "It was last read on " + where + ", and is missing from the latest snapshot, event "
                            + slice.eventId() + ".")
                    .orElse("It was last read on " + where + ".");
        }

        Stream<Standing> standings(
                Defined<SubscriptionSpec> subscription, List<KeyIndex.Hit> hits, Optional<Sighting> published) {
            Books books = plans.books(catalog, subscription);
            Optional<Event> stuck = published.map(this::event).stream()
                    .flatMap(source ->
                            events
                                    .where("parent_id = ? and definition_id = ?", source.id(), subscription.id())
                                    .stream())
                    .filter(child -> !child.status().isSuccess()
                            && child.status() != Status.REPROCESSED
                            && child.status() != Status.POST_PROCESSING)
                    .findFirst();
            List<Transfer> concerned = books.transfers().stream()
                    .filter(transfer -> transfer.layout().topic().equals(topic.name()))
                    .filter(transfer -> transfer.source().equals(table)
                            || Trees.descendants(transfer.layout().shape()).contains(table))
                    .toList();
            if (concerned.isEmpty()) {
                return Stream.of(
                        new Standing(subscription.name(), "", false, null, null, "No plan takes this table", null));
            }
            return concerned.stream()
                    .map(transfer -> standing(
                            subscription,
                            books,
                            transfer,
                            stuck,
                            all(hits, event -> event.definitionId() == subscription.id())
                                    .filter(sighting -> transfer.name().equals(sighting.plan()))
                                    .findFirst()));
        }

        private Standing standing(
                Defined<SubscriptionSpec> subscription,
                Books books,
                Transfer transfer,
                Optional<Event> stuck,
                Optional<Sighting> traced) {
            boolean inLedger = transfer.source().equals(table) && transfer.handover() != Handover.APPEND;
            Optional<Entry> entry = inLedger ? books.view(transfer).find(hash) : Optional.empty();
            Boolean inTarget = inLedger
                    ? entry.filter(found -> found.presence() == Presence.PRESENT)
                            .isPresent()
                    : null;
            String counterpart = entry.map(found -> found.details().counterpart())
                    .or(() -> traced.map(Sighting::counterpart))
                    .orElse(null);
            if (stuck.isPresent()
                    && traced.filter(sighting ->
                                    event(sighting).id() >= stuck.get().id())
                            .isEmpty()) {
                List<History.Entry> history = stuck.get().history();
                String message = history.get(history.size() - 1).message();
                String reason = "Its delivery is " + stuck.get().status() + (message == null ? "" : ": " + message);
                return new Standing(
                        subscription.name(),
                        transfer.name(),
                        inTarget,
                        counterpart,
                        null,
                        reason,
                        Long.toString(stuck.get().id()));
            }
            String reason = traced.map(sighting -> requireNonNullElse(
                            sighting.reason(),
                            sighting.outcome().equals("UNCHANGED")
                                    ? "The target has it in this form"
                                    : "It was delivered"))
                    .or(() -> debts.find(books.ledger(transfer), hash).map(Debt::reason))
                    .orElse(entry.isPresent() ? "It was sent earlier" : "No retained delivery has carried it");
            return new Standing(
                    subscription.name(),
                    transfer.name(),
                    inTarget,
                    counterpart,
                    traced.map(sighting -> RecordOutcome.valueOf(sighting.outcome()))
                            .orElse(null),
                    reason,
                    traced.map(Sighting::eventId).orElse(null));
        }

        private Stream<Sighting> all(List<KeyIndex.Hit> hits, Predicate<Event> wanted) {
            return hits.stream()
                    .filter(hit -> wanted.test(requireNonNull(known.get(hit.eventId()))))
                    .flatMap(hit -> sightings(hit).stream());
        }

        private Event event(Sighting sighting) {
            return requireNonNull(known.get(Long.valueOf(sighting.eventId())));
        }

        private List<Sighting> read(KeyIndex.Hit hit) {
            Event event = requireNonNull(known.get(hit.eventId()));
            if (event.type() != EventType.PUBLICATION) {
                return traces.at(hit, table, key).stream()
                        .map(trace -> sighting(
                                event,
                                trace.plan(),
                                trace.line(),
                                trace.outcome().name(),
                                trace.reason(),
                                trace.counterpart()))
                        .toList();
            }
            Stream<Sighting> found = hit.table().equals(InvalidRows.TABLE.name())
                    ? chunks.find(hit, InvalidRows.TABLE, key).stream()
                            .filter(row -> InvalidRows.tableOf(row).equals(table.name()))
                            .map(row -> sighting(event, null, row.line(), "INVALID", InvalidRows.reasonOf(row), null))
                    : chunks.find(hit, keyColumns(), key).stream()
                            .map(row -> sighting(event, null, row.line(), "STORED", null, null));
            return found.toList();
        }

        private Table keyColumns() {
            return new Table(
                    table.name(),
                    table.key().stream().map(table.fields()::get).toList(),
                    IntStream.range(0, key.size()).boxed().toList(),
                    null);
        }

        private Sighting sighting(
                Event event,
                @Nullable String plan,
                long line,
                String outcome,
                @Nullable String reason,
                @Nullable String counterpart) {
            String owner = catalog.nameOf(event.definitionId());
            return new Sighting(
                    Long.toString(event.id()),
                    event.type(),
                    event.status(),
                    event.updatedAt(),
                    plan == null ? owner : null,
                    plan == null ? null : owner,
                    plan,
                    line,
                    outcome,
                    reason,
                    counterpart);
        }
    }
}
