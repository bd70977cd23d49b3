package io.crossdock.delivery.traces;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.PartWriter;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** Stores traces as they come, in a staged part for each topic. Nobody sees them before they are attached. */
public final class TraceWriter implements Tracer {
    private record Open(long partId, PartWriter writer, Map<String, Table> tables) {}

    private final Parts parts;
    private final Chunks chunks;
    private final Executor encoders;
    private final Map<Topic, Open> open = new LinkedHashMap<>();
    private final Multiset<RecordOutcome> outcomes = EnumMultiset.create(RecordOutcome.class);
    private List<Part> finished = List.of();

    TraceWriter(Parts parts, Chunks chunks, Executor encoders) {
        this.parts = parts;
        this.chunks = chunks;
        this.encoders = encoders;
    }

    @Override
    public void trace(Topic topic, Trace trace) {
        Open part = open.get(topic);
        if (part == null) {
            Parts.Staged staged = parts.stage(topic, null, 1);
            part = new Open(
                    staged.id(),
                    chunks.writer(staged, encoders),
                    topic.schema().tables().stream().collect(Collectors.toMap(Table::name, TraceTable::of)));
            open.put(topic, part);
        }
        part.writer().accept(requireNonNull(part.tables().get(trace.table())), TraceTable.row(trace));
        outcomes.add(trace.outcome());
    }

    public int size() {
        return outcomes.size();
    }

    /** Stores the last chunks. Call it outside the transaction that attaches them. */
    public void finish() {
        finished = open.values().stream()
                .map(part -> part.writer().finish(List.of()))
                .toList();
    }

    /** Adds the traces and their counts to a locked event. */
    public void attachTo(Event delivery) {
        finished.forEach(part -> parts.append(delivery.id(), part));
        delivery.count(delivery.counts(DeliveryCounts.class)
                .orElse(DeliveryCounts.NONE)
                .plus(outcomes));
    }

    /** Drops whatever was not attached. */
    public void abandon() {
        open.values().forEach(part -> parts.dropUnattached(part.partId()));
    }
}
