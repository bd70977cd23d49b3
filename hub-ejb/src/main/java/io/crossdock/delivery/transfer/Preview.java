package io.crossdock.delivery.transfer;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.crossdock.catalog.Topic;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.traces.DeliveryCounts;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Tracer;
import io.crossdock.platform.Json;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.json.JsonRows;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a plan would do.
 *
 * @param held why the delivery would be held
 */
public record Preview(
        String plan,
        String topic,
        DeliveryCounts counts,
        @Nullable String held,
        List<Sample> samples) {
    private static final int SAMPLES_PER_OUTCOME = 5;

    /** @param record as the target would get it */
    public record Sample(
            RecordOutcome outcome,
            String table,
            List<String> key,
            @Nullable String reason,
            @JsonRawValue @Nullable String record) {}

    static final class Sampler implements Tracer {
        private final Multiset<RecordOutcome> outcomes = EnumMultiset.create(RecordOutcome.class);
        private final List<Sample> samples = new ArrayList<>();
        private Function<Trace, @Nullable String> record = trace -> null;

        /** The next traces are those of this change. */
        void about(Change change, Shape shape) {
            record = trace -> trace.table().equals(shape.source().name())
                    ? json(shape.table(), change.item().row())
                    : null;
        }

        @Override
        public void trace(Topic topic, Trace trace) {
            if (outcomes.add(trace.outcome(), 1) < SAMPLES_PER_OUTCOME) {
                samples.add(
                        new Sample(trace.outcome(), trace.table(), trace.key(), trace.reason(), record.apply(trace)));
            }
        }

        Preview preview(Task task, @Nullable String held) {
            samples.sort(Comparator.comparing(Sample::outcome));
            return new Preview(
                    task.transfer().name(), task.topic().name(), DeliveryCounts.NONE.plus(outcomes), held, samples);
        }

        private static String json(Table table, Row row) {
            StringWriter text = new StringWriter();
            try (JsonGenerator generator = Json.MAPPER.createGenerator(text)) {
                new JsonRows(table).write(row, generator);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return text.toString();
        }
    }
}
