package io.crossdock.delivery.traces;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.PartWriter;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/**
 * Stores traces in a part for each topic. Nobody sees them before they are attached. Many are stored as they come; a few
 * wait for the transaction that attaches them, which saves them commits of their own.
 */
public final class TraceWriter implements Tracer {
    private static final int FEW = 1_000;

    private record Waiting(Topic topic, Trace trace) {}

    private final class Open {
        final long partId;
        final PartWriter writer;
        final Map<String, Table> tables;

        Open(Topic topic, Executor encoders) {
            Parts.Staged staged = parts.stage(topic, null, 1);
            partId = staged.id();
            writer = chunks.writer(staged, encoders);
            tables = topic.schema().tables().stream().collect(Collectors.toMap(Table::name, TraceTable::of));
        }

        void add(Trace trace) {
            writer.accept(requireNonNull(tables.get(trace.table())), TraceTable.row(trace));
        }
    }

    private final Parts parts;
    private final Chunks chunks;
    private final Executor encoders;
    private final List<Waiting> waiting = new ArrayList<>();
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
        outcomes.add(trace.outcome());
        if (!open.isEmpty()) {
            partOf(topic).add(trace);
            return;
        }
        waiting.add(new Waiting(topic, trace));
        if (waiting.size() > FEW) {
            waiting.forEach(each -> partOf(each.topic()).add(each.trace()));
            waiting.clear();
        }
    }

    public boolean isEmpty() {
        return outcomes.isEmpty();
    }

    /** Stores the last chunks. Call it outside the transaction that attaches them. */
    public void finish() {
        finished = finished(open);
    }

    /** Adds the traces and their counts to a locked event. */
    public void attachTo(Event delivery) {
        Map<Topic, Open> few = new LinkedHashMap<>();
        // Other threads cannot see a part that is staged in this transaction.
        waiting.forEach(each -> few.computeIfAbsent(each.topic(), topic -> new Open(topic, Runnable::run))
                .add(each.trace()));
        Iterables.concat(finished, finished(few)).forEach(part -> parts.append(delivery.id(), part));
        delivery.count(delivery.counts(DeliveryCounts.class)
                .orElse(DeliveryCounts.NONE)
                .plus(outcomes));
    }

    /** Drops whatever was not attached. */
    public void abandon() {
        open.values().forEach(part -> parts.dropUnattached(part.partId));
    }

    private Open partOf(Topic topic) {
        Open part = open.get(topic);
        if (part == null) {
            part = new Open(topic, encoders);
            open.put(topic, part);
        }
        return part;
    }

    private static List<Part> finished(Map<Topic, Open> parts) {
        return parts.values().stream()
                .map(part -> part.writer.finish(List.of()))
                .toList();
    }
}
