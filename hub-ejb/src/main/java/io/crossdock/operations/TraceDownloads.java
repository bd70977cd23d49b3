package io.crossdock.operations;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a delivery's traces out as a table. */
@ApplicationScoped
public class TraceDownloads {
    private static final int PAGE = 20_000;
    private static final List<String> COLUMNS =
            List.of("plan", "table", "key", "line", "outcome", "reason", "counterpart", "written");
    private static final Schema SCHEMA = new Schema(
            1,
            Schema.Type.DELTA,
            List.of(new Table(
                    "traces",
                    IntStream.range(0, COLUMNS.size())
                            .mapToObj(i -> new Field(i + 1, COLUMNS.get(i), FieldType.TEXT, false))
                            .toList(),
                    List.of(),
                    null)));

    @Inject
    RecordTracer tracer;

    @Inject
    Downloads downloads;

    public Download of(Caller caller, String eventId, Traces.Filter filter, Downloads.Wish wish) {
        Function<@Nullable Long, Page<Trace>> read =
                cursor -> tracer.ofEvent(caller, eventId, filter, new Paging(PAGE, cursor));
        Page<Trace> first = read.apply(null);
        Iterable<List<Trace>> pages = () -> new AbstractIterator<>() {
            private @Nullable Page<Trace> last;

            @Override
            protected @Nullable List<Trace> computeNext() {
                if (last != null && last.next() == null) {
                    return endOfData();
                }
                last = last == null ? first : read.apply(Long.valueOf(last.next()));
                return last.items();
            }
        };
        return downloads.write(
                DataSets.of(SCHEMA, table -> Iterables.transform(Iterables.concat(pages), TraceDownloads::row)),
                "traces-" + eventId,
                wish);
    }

    private static Row row(Trace trace) {
        return Row.of(
                trace.line(),
                trace.plan(),
                trace.table(),
                String.join(", ", trace.key()),
                trace.line() == 0 ? null : Long.toString(trace.line()),
                trace.outcome().name(),
                trace.reason(),
                trace.counterpart(),
                trace.written());
    }
}
