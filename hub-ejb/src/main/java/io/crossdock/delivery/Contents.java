package io.crossdock.delivery;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.transfer.Task;
import io.crossdock.delivery.transfer.Trees;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Purpose;
import io.crossdock.plans.Transfer;
import io.crossdock.publishing.state.Feed;
import io.crossdock.publishing.state.TopicData;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Works out what each plan has to go through for a batch. It depends only on the events, so every attempt gets the same. */
@ApplicationScoped
class Contents {
    @Inject
    Events events;

    @Inject
    TopicData topics;

    @Inject
    Queues queues;

    /** One for each plan, in their order. */
    List<Task> tasks(
            Catalog catalog,
            SubscriptionSpec spec,
            List<Transfer> transfers,
            List<Event> batch,
            Map<Long, Event> sources) {

        boolean hasData = sources.values().stream().anyMatch(Event::hasData)
                || batch.stream().anyMatch(member -> member.purpose() != Purpose.PUBLICATION);
        Task.Retries retries = batch.stream().anyMatch(member -> member.purpose() == Purpose.OWED)
                ? Task.Retries.ALL
                : hasData ? Task.Retries.FAILED : Task.Retries.NONE;
        if (spec.connection() == null) {
            // A subscriber that reads its records itself would never see one that came along.
            retries = Task.Retries.NONE;
        }
        List<Task> tasks = new ArrayList<>();
        for (Transfer transfer : transfers) {
            Topic topic = catalog.topic(transfer.layout().topic());
            List<Event> members = batch.stream()
                    .filter(member -> member.topicId() == topic.id() && concerns(member, transfer))
                    .toList();
            Feed feed = transfer.handover() == Handover.STATE
                    ? wholeState(catalog, topic, batch.get(0).definitionId(), hasData)
                    : feed(catalog, topic, spec, transfer, members, sources);
            tasks.add(new Task(
                    transfer, topic, feed, members.stream().anyMatch(member -> resends(member, transfer)), retries));
        }
        return tasks;
    }

    /** The publications that a batch passes on. */
    Map<Long, Event> sources(List<Event> batch) {
        return events.byIds(batch.stream()
                .filter(member -> member.purpose() == Purpose.PUBLICATION)
                .map(member -> requireNonNull(member.sourceId()))
                .toList());
    }

    private Feed wholeState(Catalog catalog, Topic topic, long subscriptionId, boolean hasData) {
        long position = queues.startedThrough(subscriptionId, topic.id());
        Feed state = hasData && position > 0
                ? topics.state(catalog, topic, Math.max(position, topics.horizon(topic)))
                : Feed.NOTHING;
        // A topic that has had only signals has no snapshot, which is not the same as an empty one.
        return state.portions().isEmpty() ? Feed.NOTHING : state;
    }

    private Feed feed(
            Catalog catalog,
            Topic topic,
            SubscriptionSpec spec,
            Transfer transfer,
            List<Event> members,
            Map<Long, Event> sources) {
        long position = members.stream().mapToLong(Event::position).max().orElse(0);
        List<Event> publications = members.stream()
                .filter(member -> member.purpose() == Purpose.PUBLICATION)
                .map(member -> requireNonNull(sources.get(member.sourceId())))
                .filter(Event::hasData)
                .distinct()
                .toList();
        // Where slices share keys, one that lets go of a key uncovers another's version of it.
        boolean overlapping = !publications.isEmpty()
                && !topic.spec().precedence().isEmpty()
                && transfer.handover() == Handover.CHANGES;
        boolean state = members.stream().anyMatch(member -> member.purpose().carriesState())
                && topic.keepsStateOf(transfer.source());
        if (overlapping || state) {
            Feed feed = topics.state(catalog, topic, Math.max(position, topics.horizon(topic)));
            return feed.portions().isEmpty() ? Feed.NOTHING : feed;
        }
        if (publications.isEmpty()) {
            return Feed.NOTHING;
        }
        Shape shape = transfer.layout().shape();
        if (!topic.isFull() && !shape.children().isEmpty()) {
            return topics.families(topic, shape.source(), Trees.descendants(shape), publications, position);
        }
        boolean asPublished = !topic.isFull()
                && transfer.handover() == Handover.APPEND
                && transfer.isPlain()
                && spec.scope() != SubscriptionSpec.Scope.AGGREGATED
                && publications.size() == 1
                && publications.get(0).position() == position;
        return asPublished
                ? topics.asPublished(topic, publications)
                : topics.changes(catalog, topic, publications, position);
    }

    /** A plan without a ledger would repeat every record for a mere change of the definitions. */
    private static boolean concerns(Event member, Transfer transfer) {
        return member.purpose() != Purpose.REFRESH || transfer.handover() != Handover.APPEND;
    }

    private static boolean resends(Event member, Transfer transfer) {
        return switch (member.purpose()) {
            case PUBLICATION, BACKFILL -> member.isRepeated() || transfer.plan().send() == Plan.Send.ALWAYS;
            case RESEND -> true;
            case REFRESH, OWED -> false;
        };
    }
}
