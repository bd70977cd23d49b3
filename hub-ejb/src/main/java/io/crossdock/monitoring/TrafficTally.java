package io.crossdock.monitoring;

import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;

/**
 * Sums ended events up by the minute, so that charts never read the events and deliveries never write for a chart. A
 * round takes a bounded number of each topic's and subscription's, so under a flood the charts lag and nothing else.
 */
@ApplicationScoped
class TrafficTally implements Chore {
    private static final int BATCH = 15_000;

    /** Positions commit in order, so reading on from the mark misses none. */
    private static final String PUBLICATIONS = """
            with span as (
                select t.id, coalesce(m.through, 0) as after, least(t.position, coalesce(m.through, 0) + %d) as through
                from topic t left join traffic_mark m on m.definition_id = t.id where t.position > coalesce(m.through, 0)),
            marked as (
                insert into traffic_mark (definition_id, through) select id, through from span
                on conflict (definition_id) do update set through = excluded.through)
            insert into traffic as t (account_id, minute, publications, records_published)
            select e.account_id, date_trunc('minute', e.updated_at), count(*), coalesce(sum((e.counts::json ->> 'stored')::bigint), 0)
            from span, lateral (
                select account_id, updated_at, counts from event where topic_id = span.id and type = 'PUBLICATION'
                and position > span.after and position <= span.through offset 0) e
            group by 1, 2
            on conflict (account_id, minute) do update set
                publications = t.publications + excluded.publications,
                records_published = t.records_published + excluded.records_published""".formatted(BATCH);

    /** The mark stops before a subscription's first open delivery. It passes a held one, which may wait for ever. */
    private static final String DELIVERIES = """
            with mark as (
                select s.id, coalesce(m.through, 0) as after, coalesce(m.passed, '{}') as passed,
                    (select coalesce(min(first.id), 9223372036854775807)
                     from unnest(array['PENDING', 'PROCESSING', 'POST_PROCESSING']) wanted (status), lateral (
                        select id from event where definition_id = s.id and status = wanted.status and id > coalesce(m.through, 0)
                        order by id limit 1) first) as before
                from subscriber s left join traffic_mark m on m.definition_id = s.id offset 0),
            seen as (
                select mark.id as definition_id, mark.after, e.id, e.status from mark, lateral (
                    (select next.* from unnest(array['COMPLETE', 'COMPLETE_WITH_ERRORS', 'ERROR', 'HELD']) wanted (status), lateral (
                        select id, status from event
                        where definition_id = mark.id and status = wanted.status and id > mark.after and id < mark.before
                        order by id limit %1$d) next
                     order by id limit %1$d)
                    union all select id, status from event where id = any(mark.passed)) e),
            marked as (
                insert into traffic_mark
                select definition_id, greatest(after, max(id)),
                    coalesce(array_agg(id) filter (where status in ('HELD', 'PENDING', 'PROCESSING', 'POST_PROCESSING')), '{}')
                from seen group by definition_id, after
                on conflict (definition_id) do update set through = excluded.through, passed = excluded.passed),
            ended as (
                select account_id, date_trunc('minute', updated_at) as minute, status, counts::jsonb as counts,
                    case when status <> 'ERROR' then greatest(0, extract(epoch from updated_at - created_at) * 1000)::bigint end as delay
                from event where type = 'SUBSCRIPTION'
                and id = any(array(select id from seen where status in ('COMPLETE', 'COMPLETE_WITH_ERRORS', 'ERROR'))) offset 0)
            insert into traffic as t (account_id, minute, deliveries, failed_deliveries, records_delivered, records_failed, delay_sum, delay_max)
            select account_id, minute, count(delay), count(*) - count(delay),
                coalesce(sum((counts ->> 'inserted')::bigint + (counts ->> 'updated')::bigint
                    + (counts ->> 'deleted')::bigint + (counts ->> 'disabled')::bigint), 0),
                coalesce(sum((counts ->> 'failed')::bigint), 0), coalesce(sum(delay), 0), coalesce(max(delay), 0)
            from ended group by 1, 2
            on conflict (account_id, minute) do update set
                deliveries = t.deliveries + excluded.deliveries,
                failed_deliveries = t.failed_deliveries + excluded.failed_deliveries,
                records_delivered = t.records_delivered + excluded.records_delivered,
                records_failed = t.records_failed + excluded.records_failed,
                delay_sum = t.delay_sum + excluded.delay_sum,
                delay_max = greatest(t.delay_max, excluded.delay_max)""".formatted(BATCH);

    /** Minutes that no chart shows any more go into one row, so that an account's totals never fall. */
    private static final String FOLDING = """
            with old as (
                delete from traffic where account_id = any(array(select id from account)) and minute > 'epoch' and minute < ? returning *)
            insert into traffic as t select account_id, 'epoch', %s from old group by account_id
            on conflict (account_id, minute) do update set
                (publications, records_published, deliveries, failed_deliveries, records_delivered, records_failed, delay_sum)
                = (t.publications + excluded.publications, t.records_published + excluded.records_published,
                    t.deliveries + excluded.deliveries, t.failed_deliveries + excluded.failed_deliveries,
                    t.records_delivered + excluded.records_delivered, t.records_failed + excluded.records_failed,
                    t.delay_sum + excluded.delay_sum)""".formatted(Traffic.SUMS);

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofSeconds(15);
    }

    @Override
    public void run() {
        transactions.run(() -> {
            if (sql.exists("select where pg_try_advisory_xact_lock(hashtext('traffic'))")) {
                sql.update(PUBLICATIONS);
                sql.update(DELIVERIES);
                sql.update(FOLDING, clock.instant().minus(Traffic.Period.WEEK.length()));
            }
        });
    }
}
