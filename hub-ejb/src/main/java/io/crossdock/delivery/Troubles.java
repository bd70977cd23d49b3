package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.events.Purpose;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** Finds the subscriptions that are not getting on. Each query costs an index probe or two a subscription. */
@ApplicationScoped
public class Troubles {
    /** A subscription, and the delivery that it waits behind. */
    public record Stuck(long subscriptionId, long eventId) {}

    public record Retrying(long subscriptionId, long eventId, Instant since, String lastError) {}

    private static final Sql.Mapper<Stuck> STUCK = row -> new Stuck(row.getLong(1), row.getLong(2));

    @Inject
    Sql sql;

    public List<Stuck> held(long accountId) {
        return sql.list("""
                select s.id, e.id from subscriber s, lateral (
                    select id from event where definition_id = s.id and status = 'HELD' order by id limit 1) e
                where s.account_id = ? order by s.id""", STUCK, accountId);
    }

    /** All whose {@link Queues#blocker} has failed. */
    public List<Stuck> blocked(Catalog catalog) {
        long[] deltaTopics = catalog.all(TopicSpec.class).stream()
                .mapToLong(Defined::id)
                .filter(id -> !catalog.isFullTopic(id))
                .toArray();
        return sql.list("""
                select s.subscriber_id, min(e.id) from subscriber_topic s, lateral (
                    select id from event where definition_id = s.subscriber_id and status = 'ERROR'
                        and type = 'SUBSCRIPTION' and topic_id = s.topic_id and %s order by id limit 1) e
                where s.topic_id = any(?) group by 1 order by 1""".formatted(Purpose.BUILT_UPON), STUCK, (Object) deltaTopics);
    }

    public List<Retrying> retrying(long accountId, Instant sinceAtLeast) {
        return sql.list(
                """
                select s.id, e.id, s.failing_since, coalesce(s.last_error, '') from subscriber s, lateral (
                    select id from event where definition_id = s.id and status = 'PROCESSING' order by id desc limit 1) e
                where s.account_id = ? and s.failing_since <= ? order by s.id""",
                row -> new Retrying(
                        row.getLong(1), row.getLong(2), Sql.instant(row, "failing_since"), row.getString(4)),
                accountId,
                sinceAtLeast);
    }

    /** Those whose oldest unconsumed delivery was there at the given time. */
    public List<Stuck> behind(Collection<Long> subscriptionIds, Instant time) {
        return sql.list("""
                select s.id, min(e.id) from unnest(?::bigint[]) s (id), unnest(array['PENDING', 'PROCESSING']) open (status), lateral (
                    select id, created_at from event where definition_id = s.id and status = open.status order by id limit 1) e
                where e.created_at <= ? group by 1 order by 1""", STUCK, Sql.array(subscriptionIds), time);
    }
}
