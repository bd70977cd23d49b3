package io.crossdock.exchange;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import io.crossdock.items.ItemWriters;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.operations.CollectionCounts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Collects one sending, a batch at a time, in a transaction that has locked its table. */
@ApplicationScoped
class Collector {
    @Inject
    SuggestionPages pages;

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
        boolean othersOpen = !pages.newest(
                        new long[] {supplier.id()}, Set.of(SuggestionStatus.RECEIVED), 0, sending.base(), 1)
                .isEmpty();
        writers.write(owner, run.caller().name(), writer -> {
            Reconciler reconciler = new Reconciler(writer, supplier, rule);
            Iterable<Suggestion> sent = Iterables.filter(
                    pages.read(sending.pageIds()), suggestion -> suggestion.status() == SuggestionStatus.SENT);
            for (List<Suggestion> batch :
                    writer.batches(sent, suggestion -> suggestion.values().length())) {
                reconciler.expect(batch);
                List<Collected> results =
                        batch.stream().map(reconciler::reconcile).toList();
                writer.flush();
                if (othersOpen) {
                    supersede(sending, results);
                }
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

    /** A send supersedes what was sent of the same item. Only now is it known which others lead to the same one. */
    private void supersede(Sending sending, List<Collected> results) {
        List<Long> itemIds =
                results.stream().map(Collected::itemId).filter(Objects::nonNull).toList();
        pages.change(pages.openIds(itemIds, new long[] {sending.sideId()}), (id, fate) -> fate.superseded());
    }

    private void store(List<Collected> results) {
        Map<Long, Fate> fates = Maps.newHashMapWithExpectedSize(results.size());
        results.forEach(result -> fates.put(result.suggestion().id(), result.fate()));
        pages.store(fates);
    }
}
