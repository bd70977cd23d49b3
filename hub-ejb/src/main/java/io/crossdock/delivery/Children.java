package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.When;
import io.crossdock.events.Event;
import io.crossdock.events.History;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.WakeUps;
import io.crossdock.messaging.Worker;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.Audience;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Creates the child events of released publications, and wakes the subscriptions that consume at once. */
@ApplicationScoped
class Children implements Audience {
    static final String INSERT =
            "insert into event (account_id, definition_id, topic_id, parent_id, source_id, position, created_at, updated_at, type, status, history) ";

    @Inject
    AtWork atWork;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    WakeUps wakeUps;

    @Inject
    DeliveryActions actions;

    @Inject
    Clock clock;

    @Override
    public void announce(Catalog catalog, Topic topic, List<Event> released) {
        Instant now = clock.instant();
        sql.update(
                INSERT + """
                select s.account_id, s.subscriber_id, s.topic_id, p.id, p.id, p.position, ?, ?, 'SUBSCRIPTION', 'PENDING', ?
                from unnest(?::bigint[], ?::bigint[]) as p (id, position), subscriber_topic s
                where s.topic_id = ? and s.enabled order by p.position, s.subscriber_id""",
                now,
                now,
                History.line(Step.byHub(Status.PENDING, null), now),
                released.stream().mapToLong(Event::id).toArray(),
                released.stream().mapToLong(Event::position).toArray(),
                topic.id());
        transactions.afterCommit(() -> wakeUps.send(
                Worker.Kind.DELIVERY,
                topic.accountId(),
                catalog.subscriptionsOf(topic).stream()
                        .filter(subscription -> subscription.spec().when().mode() == When.Mode.PUBLISHED)
                        .map(Defined::id)
                        .filter(id -> !atWork.tell(id))
                        .toList()));
    }

    @Override
    public void abandon(long publicationEventId) {
        actions.discardUnconsumed(publicationEventId);
    }
}
