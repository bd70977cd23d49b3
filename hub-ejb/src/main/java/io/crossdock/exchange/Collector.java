package io.crossdock.exchange;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.crossdock.items.ItemWriter;
import io.crossdock.items.ItemWriters;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.operations.CollectionCounts;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Collects one sending, a batch at a time, in a transaction that has locked its table. */
@ApplicationScoped
class Collector {
    private record Open(String place, long itemId) {}

    @Inject
    Sql sql;

    @Inject
    Sides sides;

    @Inject
    ItemWriters writers;

    @Inject
    Sendings sendings;

    @Inject
    Comments comments;

    CollectionCounts collect(Side owner, Sending sending, ReceiveItems.Parameters rule, TaskRun run) {
        Side supplier = sides.byId(sending.sideId());
        CollectionLog log = new CollectionLog(owner.table(), sending);
        Multiset<Collected.Outcome> outcomes = EnumMultiset.create(Collected.Outcome.class);
        writers.write(owner, run.caller().name(), writer -> {
            Reconciler reconciler = new Reconciler(writer, supplier, rule);
            for (long done = 0; done < sending.size(); done += ItemWriter.BATCH) {
                List<Suggestion> batch = sent(sending.base() + done);
                reconciler.expect(batch);
                List<Collected> results =
                        batch.stream().map(reconciler::reconcile).toList();
                writer.flush();
                store(results);
                comments.explain(
                        results.stream()
                                .filter(result -> result.fault() != null)
                                .toList(),
                        sending.sender(),
                        supplier.account());
                for (Collected result : results) {
                    outcomes.add(result.outcome());
                    run.report().log(log.line(result));
                }
            }
            supersede(sending, reconciler);
            return true;
        });
        CollectionCounts counts = new CollectionCounts(
                outcomes.count(Collected.Outcome.CREATED),
                outcomes.count(Collected.Outcome.UPDATED),
                outcomes.count(Collected.Outcome.UNCHANGED),
                outcomes.count(Collected.Outcome.SUGGESTED),
                outcomes.count(Collected.Outcome.REJECTED),
                sending.size() - outcomes.size());
        sendings.collected(sending, counts, run.caller().name(), run.executionId());
        return counts;
    }

    private List<Suggestion> sent(long after) {
        return sql
                .list(
                        Suggestion.ALL + "where id > ? and id <= ? order by id",
                        Suggestion::of,
                        after,
                        after + ItemWriter.BATCH)
                .stream()
                .filter(suggestion -> suggestion.status() == SuggestionStatus.SENT)
                .toList();
    }

    private void store(List<Collected> results) {
        sql.update(
                """
                update suggestion s set status = u.status, code = u.code, item_id = u.item_id, was = u.was::text[]
                from unnest(?::text[], ?::text[], ?::text[], ?::bigint[], ?::text[]) as u (place, status, code, item_id, was)
                where s.ctid = u.place::tid""",
                Sql.textsOf(results, result -> result.suggestion().place()),
                Sql.textsOf(results, result -> result.outcome().status.name()),
                Sql.textsOf(results, Collected::code),
                Sql.numbersOf(results, Collected::itemId),
                Sql.textsOf(results, result -> result.was().literal()));
    }

    /** A send supersedes what was sent of the same item. Only now is it known which others lead to the same one. */
    private void supersede(Sending sending, Reconciler reconciler) {
        sql.each(
                "select ctid::text, item_id from suggestion where side_id = ? and status = 'RECEIVED' and id + 0 < ?",
                row -> new Open(row.getString(1), row.getLong(2)),
                open -> {
                    if (reconciler.hasClaimed(open.itemId())) {
                        sql.update("update suggestion set status = 'SUPERSEDED' where ctid = ?::tid", open.place());
                    }
                },
                sending.sideId(),
                sending.base());
    }
}
