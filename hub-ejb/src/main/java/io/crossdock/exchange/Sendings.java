package io.crossdock.exchange;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.StatusChanged;
import io.crossdock.events.Step;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.items.Values;
import io.crossdock.operations.CollectionCounts;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.store.Manifest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Keeps sendings and their events, which are the owner's: a publication, with the collection as its child. */
@ApplicationScoped
public class Sendings {
    public record SendingView(
            String id, String table, String supplier, String sender, Instant at, long items, State state) {}

    @Inject
    Sql sql;

    @Inject
    Sides sides;

    @Inject
    Events events;

    @Inject
    SuggestionPages pages;

    @Inject
    Clock clock;

    /** What the caller has sent, and what was sent to it; newest first. */
    public Page<SendingView> list(Caller caller, Paging paging) {
        Parties parties = Parties.of(sides, caller, Permission.INSPECT);
        List<Sending> found =
                sql.list("""
                select newest.* from unnest(?::bigint[]) side,
                lateral (select * from sending where side_id = side and id < ? order by id desc limit ?) newest
                order by id desc limit ?""", Sending::of, parties.sideIds(), paging.before(), paging.fetchSize(), paging.fetchSize());
        return paging.page(found, Sending::id)
                .map(page -> page.stream()
                        .map(sending -> {
                            Side side = parties.supplier(sending.sideId());
                            return new SendingView(
                                    Long.toString(sending.id()),
                                    parties.tableName(side),
                                    side.account(),
                                    sending.sender(),
                                    sending.at(),
                                    sending.size(),
                                    sending.state());
                        })
                        .toList());
    }

    /** Returns the collection's event. */
    Event open(Side supplier, Sending sending) {
        sql.update(
                "insert into sending values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                sending.id(),
                sending.tableId(),
                sending.sideId(),
                sending.collectionId(),
                sending.size(),
                sending.at(),
                sending.sender(),
                sending.screen(),
                sending.state(),
                sending.at());
        ObjectNode about = Json.MAPPER
                .createObjectNode()
                .put("name", supplier.table().key())
                .put("supplier", supplier.account());
        Step sent = Step.by(supplier.account(), Status.COMPLETE, null);
        Event publication = new Event(
                sending.id(),
                EventType.PUBLICATION,
                Event.Owner.account(supplier.table().ownerId()),
                sent,
                sending.at());
        publication.addAttributes(about);
        publication.count(new Manifest.Counts(sending.size(), 0, 0, sending.size()));
        events.add(publication, sent);
        Step waiting = Step.byHub(Status.PENDING, null);
        Event collection = publication.child(sending.collectionId(), EventType.COLLECTION, waiting, clock.instant());
        collection.addAttributes(about);
        return events.add(collection, waiting);
    }

    /** Oldest first. */
    List<Sending> waiting(long tableId) {
        return sql.list(
                "select * from sending where table_id = ? and state = 'WAITING' order by id", Sending::of, tableId);
    }

    Map<Long, Sending> byIds(Collection<Long> ids) {
        return sql.list("select * from sending where id = any(?)", Sending::of, (Object) Sql.array(ids)).stream()
                .collect(Collectors.toMap(Sending::id, sending -> sending));
    }

    /** Starts the retention of these suggestions' sendings anew. Returns whether any of them still exists. */
    boolean touch(Collection<Long> suggestionIds) {
        return 0
                < sql.update(
                        "update sending set touched_at = ? where id = any(?)",
                        clock.instant(),
                        suggestionIds.stream()
                                .mapToLong(id -> id / Sending.SPAN)
                                .distinct()
                                .toArray());
    }

    void collected(Sending sending, CollectionCounts counts, String by, long executionId) {
        end(sending, State.COLLECTED);
        Event event = events.lock(sending.collectionId()).orElseThrow();
        event.count(counts);
        event.addAttributes(Json.MAPPER.createObjectNode().put("executionId", Long.toString(executionId)));
        events.move(
                event,
                counts.rejected() == 0
                        ? Step.by(by, Status.COMPLETE, null)
                        : Step.by(
                                by,
                                Status.COMPLETE_WITH_ERRORS,
                                counts.rejected() + " of " + sending.size() + " suggestions were rejected"));
    }

    /** Discarding a collection that waits declines its suggestions unseen. */
    void discarded(@Observes StatusChanged change) {
        if (change.event().type() != EventType.COLLECTION || change.event().status() != Status.DISCARDED) {
            return;
        }
        byIds(List.of(requireNonNull(change.event().parentId()))).values().forEach(sending -> {
            sides.lockTable(sending.tableId());
            end(sending, State.DISCARDED);
            for (List<Long> batch : sending.batches()) {
                pages.change(
                        batch,
                        (id, fate) -> fate.isOpen() ? fate.decided(SuggestionStatus.DECLINED, Values.NONE) : fate);
            }
        });
    }

    private void end(Sending sending, State state) {
        sql.update("update sending set state = ?, touched_at = ? where id = ?", state, clock.instant(), sending.id());
    }
}
