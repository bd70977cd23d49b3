package io.crossdock.delivery.traces;

import static java.util.Objects.requireNonNull;

import io.crossdock.catalog.Catalog;
import io.crossdock.events.Event;
import io.crossdock.platform.Helpers;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.publishing.store.KeyIndex;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.PartWriter;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes and reads the traces of deliveries. */
@ApplicationScoped
public class Traces {
    /** Null stands for any plan or table. */
    public record Filter(
            Set<RecordOutcome> outcomes,
            @Nullable String plan,
            @Nullable String table,
            List<String> key) {
        public Filter without(RecordOutcome outcome) {
            return new Filter(
                    outcomes.stream().filter(other -> other != outcome).collect(Collectors.toSet()), plan, table, key);
        }

        boolean matches(Trace trace) {
            return outcomes.contains(trace.outcome()) && (plan == null || plan.equals(trace.plan()));
        }
    }

    private record Placed(long place, Trace trace) {}

    @Inject
    Parts parts;

    @Inject
    Chunks chunks;

    @Inject
    KeyIndex index;

    @Inject
    Helpers encoders;

    public TraceWriter writer() {
        return new TraceWriter(parts, chunks, encoders);
    }

    /** For a delivery that starts over. */
    public void forget(Event delivery) {
        parts.dropAllOf(delivery.id());
        delivery.count(DeliveryCounts.NONE);
    }

    /** The cursor counts rows as if every chunk were full, so that a later page reads no earlier chunk. */
    public Page<Trace> of(Catalog catalog, Event delivery, Filter filter, Paging paging) {
        DeliveryCounts counts = delivery.counts(DeliveryCounts.class).orElse(DeliveryCounts.NONE);
        long wanted = Math.min(
                paging.fetchSize(),
                filter.outcomes().stream().mapToLong(counts::of).sum());
        List<Placed> found = new ArrayList<>();
        long chunksBefore = 0;
        for (Part part : parts.attached(delivery.id()).parts()) {
            for (Table source : catalog.topic(part.topicId()).schema().tables()) {
                Table table = TraceTable.of(source);
                Optional<List<String>> key =
                        filter.key().isEmpty() ? Optional.empty() : Keys.find(source, filter.key());
                for (int chunk : candidates(part, table, filter, key)) {
                    long first = (chunksBefore + chunk) * PartWriter.CHUNK_ROWS + 1;
                    if (found.size() < wanted
                            && first + PartWriter.CHUNK_ROWS > paging.after()
                            && hasAny(filter.outcomes(), part, table, chunk)) {
                        List<Row> rows = chunks.chunk(part, table, chunk);
                        IntStream.range((int) Math.max(0, paging.after() + 1 - first), rows.size())
                                .mapToObj(row -> new Placed(first + row, TraceTable.trace(table, rows.get(row))))
                                .filter(each -> filter.matches(each.trace())
                                        && key.map(each.trace().key()::equals).orElse(true))
                                .limit(wanted - found.size())
                                .forEach(found::add);
                    }
                }
                chunksBefore += part.chunks(table.name());
            }
        }
        return paging.page(found, Placed::place)
                .map(page -> page.stream().map(Placed::trace).toList());
    }

    /** The traces of one key in the chunks that the index points to. */
    public List<Trace> at(KeyIndex.Hit hit, Table source, List<String> key) {
        Table table = TraceTable.of(source);
        return chunks.find(hit, table, key).stream()
                .map(row -> TraceTable.trace(table, row))
                .toList();
    }

    private boolean hasAny(Set<RecordOutcome> outcomes, Part part, Table table, int chunk) {
        return outcomes.size() == RecordOutcome.values().length
                || chunks.chunk(part, TraceTable.outcomesOf(table), chunk).stream()
                        .anyMatch(row -> outcomes.contains(RecordOutcome.valueOf(requireNonNull(row.value(0)))));
    }

    private List<Integer> candidates(Part part, Table table, Filter filter, Optional<List<String>> key) {
        if (filter.table() != null && !filter.table().equals(table.name())) {
            return List.of();
        }
        if (filter.key().isEmpty()) {
            return IntStream.range(0, part.chunks(table.name())).boxed().toList();
        }
        return key.stream()
                .flatMap(wanted -> index
                        .find(
                                part.topicId(),
                                table.name(),
                                KeyHash.of(wanted),
                                part.id() + 1,
                                part.chunks(table.name()))
                        .stream())
                .filter(hit -> hit.part().id() == part.id())
                .flatMap(hit -> hit.chunks().stream())
                .sorted()
                .toList();
    }
}
