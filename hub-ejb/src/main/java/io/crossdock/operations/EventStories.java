package io.crossdock.operations;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.StatusSpec;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.delivery.traces.DeliveryCounts;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.events.Status;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Parts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that there is to know about one event, short of its records. */
@ApplicationScoped
public class EventStories {
    private static final int LARGEST_FAMILY = 300;

    /** @param total 0 if it is not known */
    public record Progress(long done, long total) {}

    /**
     * @param family its whole tree as far as the caller may see it, oldest first
     * @param progress in records, while it runs
     * @param actions those that suit its status and the caller's role
     * @param statuses those that it can be set to by hand
     */
    public record Story(
            EventView event,
            List<EventView> family,
            @Nullable Progress progress,
            Set<EventActions.Action> actions,
            List<String> statuses) {}

    @Inject
    EventSearch search;

    @Inject
    EventViews views;

    @Inject
    Events events;

    @Inject
    Catalogs catalogs;

    @Inject
    Parts parts;

    public Story of(Caller caller, String id) {
        Event event = search.one(caller, id);
        EventView view = views.get(caller, id);
        Catalog catalog = catalogs.latest(caller.accountId());
        List<Event> family = events.where("""
                id = any(array(
                    with recursive up as (
                        select id, parent_id, 0 as height from event where id = ?
                        union all select e.id, e.parent_id, height + 1 from event e join up on e.id = up.parent_id),
                    down as (
                        (select id from up order by height desc limit 1)
                        union all select e.id from event e join down on e.parent_id = down.id)
                    select id from up union (select id from down limit ?)))
                order by id""", event.id(), LARGEST_FAMILY);
        boolean operates = caller.may(Permission.OPERATE);
        return new Story(
                view,
                views.views(
                        caller,
                        family.stream()
                                .filter(each -> catalog.isVisible(each.definitionId(), caller))
                                .toList()),
                event.status() == Status.PROCESSING ? progress(catalog, event) : null,
                operates ? actions(catalog, event) : Set.of(),
                operates ? statuses(catalog, event) : List.of());
    }

    private @Nullable Progress progress(Catalog catalog, Event event) {
        if (event.type() == EventType.PUBLICATION) {
            return new Progress(parts.attached(event.id()).counts().read(), 0);
        }
        if (event.type() != EventType.SUBSCRIPTION) {
            return null;
        }
        DeliveryCounts counts = event.counts(DeliveryCounts.class).orElse(DeliveryCounts.NONE);
        long done = counts.inserted()
                + counts.updated()
                + counts.unchanged()
                + counts.skipped()
                + counts.deleted()
                + counts.disabled()
                + counts.failed();
        long total = expected(catalog, event);
        return new Progress(done, total < done ? 0 : total);
    }

    /** Known for the plain case: one publication of one table, of which each plan judges every record. */
    private long expected(Catalog catalog, Event delivery) {
        Optional<Defined<SubscriptionSpec>> subscription =
                catalog.find(SubscriptionSpec.class, delivery.definitionId());
        Long sourceId = delivery.sourceId();
        if (sourceId == null
                || subscription.isEmpty()
                || subscription.get().spec().isCompound()
                || delivery.batchId() != null
                || delivery.purpose() != Purpose.PUBLICATION
                || catalog.topic(delivery.topicId()).schema().tables().size() > 1) {
            return 0;
        }
        return events.find(sourceId)
                        .flatMap(source -> source.counts(Manifest.Counts.class))
                        .map(Manifest.Counts::stored)
                        .orElse(0L)
                * Math.max(1, subscription.get().spec().plans().size());
    }

    private static Set<EventActions.Action> actions(Catalog catalog, Event event) {
        Set<EventActions.Action> actions = EnumSet.noneOf(EventActions.Action.class);
        Status status = event.status();
        if (status == Status.ERROR || (status.isOpen() && status != Status.POST_PROCESSING)) {
            actions.add(EventActions.Action.DISCARD);
        }
        if (event.type() == EventType.SUBSCRIPTION) {
            boolean pushed = catalog.find(SubscriptionSpec.class, event.definitionId())
                    .filter(found -> !found.spec().isPulled())
                    .isPresent();
            if (status == Status.HELD) {
                actions.add(EventActions.Action.APPROVE);
            } else if (!status.isOpen() && status != Status.REPROCESSED) {
                actions.add(EventActions.Action.REPROCESS);
            } else if (pushed && (status == Status.PENDING || status == Status.PROCESSING)) {
                actions.add(EventActions.Action.RUN);
            }
        }
        return actions;
    }

    /** Discarding is an action of its own. */
    private static List<String> statuses(Catalog catalog, Event event) {
        Set<Status> endings = EnumSet.noneOf(Status.class);
        boolean running =
                Set.of(Status.PENDING, Status.PRE_PROCESSING, Status.PROCESSING).contains(event.status());
        if (running && event.hasDefinition()) {
            endings.add(Status.ERROR);
        }
        if (event.type() == EventType.SUBSCRIPTION && (running || event.status() == Status.ERROR)) {
            endings.add(Status.COMPLETE);
        }
        return Stream.concat(
                        endings.stream().map(Status::name),
                        catalog.all(StatusSpec.class).stream()
                                .filter(own -> !own.name().equals(event.statusName()))
                                .filter(own -> own.spec().behavesAs() == event.status()
                                        || endings.contains(own.spec().behavesAs()))
                                .map(Defined::name))
                .toList();
    }
}
