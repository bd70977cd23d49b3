package io.crossdock.bench.peer;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import io.crossdock.bench.data.Products;
import java.io.BufferedInputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.commons.lang3.BooleanUtils;

/** Streams the CSV file that the body names, checks each value's type, and inserts batches from several threads. */
public final class PublishRoute extends RouteBuilder {
    public static final String ENDPOINT = "direct:publish";

    /** Keyed by line, which is cheaper than by EAN: unlike the hub, the peer does not look for a repeated key. */
    public static final String TABLE = """
            create table product (
                line int primary key, ean text not null, sku text, title text, description text, brand text, category text,
                price numeric(12, 2), stock int, active boolean, weight numeric(9, 3), updated timestamptz, url text)""";

    private static final int BATCH = 1_024;
    private static final int THREADS = 4;

    @Override
    public void configure() {
        CsvDataFormat csv = new CsvDataFormat();
        csv.setLazyLoad(true);
        csv.setHeader(String.join(",", Products.COLUMNS));
        csv.setSkipHeaderRecord(true);
        int parameters = Products.COLUMNS.size() + 1;
        from(ENDPOINT)
                .process(exchange -> exchange.getIn()
                        .setBody(new BufferedInputStream(
                                Files.newInputStream(Path.of(exchange.getIn().getBody(String.class))), 1 << 16)))
                .unmarshal(csv)
                .split(simple("${collate(" + BATCH + ")}"))
                .streaming()
                .stopOnException()
                .executorService(boundedPool())
                .setBody(PublishRoute::typedBatch)
                .to("sql:insert into product values (%s)?dataSource=#database&batch=true&parametersCount=%d"
                        .formatted(String.join(",", Collections.nCopies(parameters, "#")), parameters));
    }

    private static List<List<Object>> typedBatch(Exchange exchange) {
        int line = requireNonNull(exchange.getProperty(Exchange.SPLIT_INDEX, Integer.class)) * BATCH;
        List<List<Object>> rows = new ArrayList<>(BATCH);
        for (Object fields : requireNonNull(exchange.getIn().getBody(Iterable.class))) {
            rows.add(typed(++line, (List<?>) fields));
        }
        return rows;
    }

    private static List<Object> typed(int line, List<?> fields) {
        if (fields.size() != Products.COLUMNS.size()) {
            throw new IllegalArgumentException("Record " + line + " has " + fields.size() + " fields");
        }
        List<Object> row = new ArrayList<>(fields.size() + 1);
        row.add(line);
        for (int column = 0; column < fields.size(); column++) {
            String text = (String) fields.get(column);
            row.add(
                    switch (Products.type(column)) {
                        case INTEGER -> Integer.valueOf(text);
                        case DECIMAL -> new BigDecimal(text);
                        case BOOLEAN -> BooleanUtils.toBoolean(text, "true", "false");
                        case TIMESTAMP -> OffsetDateTime.parse(text);
                        default -> text;
                    });
        }
        return row;
    }

    /** A full queue makes the reader wait, which keeps memory flat. */
    private static ExecutorService boundedPool() {
        return new ThreadPoolExecutor(
                THREADS,
                THREADS,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(THREADS),
                (task, pool) -> Uninterruptibles.putUninterruptibly(pool.getQueue(), task));
    }
}
