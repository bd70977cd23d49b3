package io.crossdock.bench.peer;

import static java.util.Objects.requireNonNull;

import io.crossdock.bench.data.ProductSql;
import io.crossdock.bench.data.Products;
import java.io.BufferedInputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.model.RouteDefinition;
import org.apache.commons.lang3.BooleanUtils;

/** Streams the CSV file that the body names, checks each value's type, and inserts batches from several threads. */
public final class PublishRoute extends RouteBuilder {
    public static final String ENDPOINT = "direct:publish";

    /** Keyed by line, which is cheaper than by EAN: unlike the hub, the peer does not look for a repeated key. */
    public static final String TABLE = "create table product (line int primary key, " + ProductSql.COLUMNS + ")";

    @Override
    public void configure() {
        CsvDataFormat csv = new CsvDataFormat();
        csv.setLazyLoad(true);
        csv.setHeader(String.join(",", Products.COLUMNS));
        csv.setSkipHeaderRecord(true);
        RouteDefinition rows = from(ENDPOINT)
                .process(exchange -> exchange.getIn()
                        .setBody(new BufferedInputStream(
                                Files.newInputStream(Path.of(exchange.getIn().getBody(String.class))), 1 << 16)))
                .unmarshal(csv);
        Batches.split(rows, Batches.ROWS)
                .setBody(PublishRoute::typedBatch)
                .to(Batches.insert("database", "insert into product values (%s)", Products.COLUMNS.size() + 1));
    }

    private static List<List<Object>> typedBatch(Exchange exchange) {
        int line = requireNonNull(exchange.getProperty(Exchange.SPLIT_INDEX, Integer.class)) * Batches.ROWS;
        List<List<Object>> rows = new ArrayList<>(Batches.ROWS);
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
}
