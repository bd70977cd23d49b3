package io.crossdock.operations;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalogs;
import io.crossdock.delivery.DeliveryActions;
import io.crossdock.delivery.Subscriptions;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.StatusNames;
import io.crossdock.events.Step;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An operator's actions on events, one at a time or in bulk. Each goes into the history with who and why. */
@ApplicationScoped
public class EventActions {
    private static final int MAX_BULK = 1_000;

    public enum Action {
        REPROCESS("reprocessed"),
        DISCARD("discarded"),
        APPROVE("approved"),
        STATUS("set the status"),
        RUN("ran");

        private final String done;

        Action(String done) {
            this.done = done;
        }
    }

    /** {@code status} is for the action of that name, and {@code failedOnly} for a reprocess. */
    public record Why(@Nullable String reason, @Nullable String status, boolean failedOnly) {}

    /** Names either ids or a filter. */
    public record Bulk(
            Action action,
            @Nullable List<String> ids,
            @Nullable EventFilter filter,
            @Nullable String reason,
            @Nullable String status,
            boolean failedOnly) {}

    /** @param eventId the new event after a reprocess, or else the same one; null if the action was refused */
    public record Result(
            String id, @Nullable String eventId, @Nullable String error) {}

    /** @param more whether the filter matches further events */
    public record Results(List<Result> items, boolean more) {}

    @Inject
    EventSearch search;

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    Catalogs catalogs;

    @Inject
    StatusNames statusNames;

    @Inject
    DeliveryActions deliveries;

    @Inject
    Subscriptions subscriptions;

    @Inject
    Audit audit;

    /** Returns the id of the event to look at next. */
    public long act(Caller caller, String id, Action action, Why why) {
        Event event = search.one(caller, id);
        caller.require(Permission.OPERATE);
        return transactions.call(() -> {
            long next = act(caller, event, action, why);
            String detail = Stream.of(why.status(), why.reason())
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(": "));
            audit.record(caller, Audit.Kind.EVENT, action.done, event.id(), detail.isEmpty() ? null : detail);
            return next;
        });
    }

    private long act(Caller caller, Event event, Action action, Why why) {
        long id = event.id();
        if (event.type() != EventType.SUBSCRIPTION && action != Action.DISCARD && action != Action.STATUS) {
            throw Refusal.conflict("Event " + id + " is of type " + event.type() + "; this action is for deliveries");
        }
        switch (action) {
            case REPROCESS -> {
                return why.failedOnly()
                        ? deliveries.reprocessFailed(event.owner(), event.id(), caller.name(), why.reason())
                        : deliveries.reprocess(event.owner(), event.id(), caller.name(), why.reason());
            }
            case APPROVE -> deliveries.approve(event.owner(), event.id(), caller.name(), why.reason());
            case DISCARD -> setStatus(event, Step.by(caller.name(), Status.DISCARDED, why.reason()));
            case STATUS ->
                setStatus(
                        event,
                        statusNames.step(
                                caller,
                                Optional.ofNullable(why.status())
                                        .orElseThrow(() -> Refusal.invalid("status is required")),
                                why.reason()));
            case RUN -> {
                if (event.status() != Status.PENDING && event.status() != Status.PROCESSING) {
                    throw Refusal.conflict("Event " + id + " is " + event.status() + ", so there is nothing to run");
                }
                subscriptions.run(caller, catalogs.of(caller).nameOf(event.definitionId()), why.reason());
            }
        }
        return event.id();
    }

    /** Goes oldest first, each event in its own transaction; one that is refused does not stop the rest. */
    public Results act(Caller caller, Bulk bulk) {
        caller.require(Permission.OPERATE);
        if ((bulk.ids() == null) == (bulk.filter() == null)
                || (bulk.ids() != null && bulk.ids().size() > MAX_BULK)) {
            throw Refusal.invalid("Give either a filter or up to " + MAX_BULK + " ids");
        }
        Page<String> ids = bulk.filter() == null
                ? Page.whole(requireNonNull(bulk.ids()))
                : search.newest(caller, bulk.filter(), new Paging(MAX_BULK, null))
                        .map(page -> page.stream()
                                .map(event -> Long.toString(event.id()))
                                .toList());
        List<Result> results = new ArrayList<>();
        for (String id : ids.items().stream()
                .distinct()
                .sorted(Comparator.comparing(each -> Texts.asId(each).orElse(0L)))
                .toList()) {
            try {
                results.add(new Result(
                        id,
                        Long.toString(act(
                                caller, id, bulk.action(), new Why(bulk.reason(), bulk.status(), bulk.failedOnly()))),
                        null));
            } catch (Refusal refusal) {
                results.add(new Result(id, null, refusal.getMessage()));
            }
        }
        return new Results(results, ids.next() != null);
    }

    private void setStatus(Event seen, Step step) {
        if (seen.type() == EventType.SUBSCRIPTION) {
            deliveries.setStatus(seen.owner(), seen.id(), step);
            return;
        }
        transactions.run(() -> {
            Event event = events.lock(seen.id()).orElseThrow(() -> Refusal.notFound("event", seen.id()));
            // Completing a publication checks and seals its data, which is a notification's job.
            event.requireManualStep(step, Set.of(Status.ERROR, Status.DISCARDED));
            events.move(event, step);
        });
    }
}
