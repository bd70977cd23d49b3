package io.crossdock.bench.peer;

import static java.util.Objects.requireNonNull;

import io.crossdock.bench.data.Products;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;

/** Publishes the file that the body names, and upserts its active rows into the target database. */
public final class LoadRoutes extends RouteBuilder {
    public static final String ALL = "direct:load-all";

    /** Leaves out the rows that are the same in the table {@code previous}. */
    public static final String CHANGED = "direct:load-changed";

    public static final String TARGET_TABLE = "peer_product";

    @Override
    public void configure() {
        String select = "select " + columns("n.") + " from product n";
        load(ALL, select + " where n.active");
        load(
                CHANGED,
                select
                        + " left join previous o on o.ean = n.ean and o.active where n.active and (%s) is distinct from (%s)"
                                .formatted(columns("n."), columns("o.")));
    }

    private void load(String endpoint, String select) {
        String upsert = "insert into " + TARGET_TABLE + " as t values (%s) on conflict (ean) do update set ("
                + columns("") + ") = (" + columns("excluded.") + ") where (t.*) is distinct from (excluded.*)";
        Batches.split(from(endpoint).to(PublishRoute.ENDPOINT).to(Batches.query(select)), Batches.ROWS)
                .setBody(LoadRoutes::values)
                .to(Batches.insert("target", upsert, Products.COLUMNS.size()));
    }

    private static String columns(String prefix) {
        return Products.COLUMNS.stream().map(prefix::concat).collect(Collectors.joining(", "));
    }

    private static List<List<?>> values(Exchange exchange) {
        List<List<?>> rows = new ArrayList<>(Batches.ROWS);
        for (Object row : requireNonNull(exchange.getIn().getBody(Iterable.class))) {
            rows.add(new ArrayList<>(((Map<?, ?>) row).values()));
        }
        return rows;
    }
}
