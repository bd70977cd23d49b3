package io.crossdock.bench.peer;

import static java.util.Objects.requireNonNull;

import io.crossdock.bench.data.ProductSql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.jackson.JacksonDataFormat;

/** Posts the stored products to the URL in the body, and stores the id that the reply has for each. */
public final class KeyedRoute extends RouteBuilder {
    public static final String ENDPOINT = "direct:keyed";
    public static final String TABLE = "create table counterpart (ean text primary key, id text not null)";
    public static final int BATCH = 100;

    private static final String SENT = "sent";

    record Listing(String ean, String id) {}

    @Override
    public void configure() {
        Batches.split(
                        from(ENDPOINT)
                                .setProperty(Posts.URL, body())
                                .to(Batches.query(ProductSql.asPublished("product"))),
                        BATCH)
                .setProperty(SENT, body())
                .to(Posts.ENDPOINT)
                .unmarshal(new JacksonDataFormat(Listing[].class))
                .setBody(KeyedRoute::counterparts)
                .to(Batches.insert(
                        "database",
                        "insert into counterpart values (%s) on conflict (ean) do update set id = excluded.id",
                        2));
    }

    private static List<List<Object>> counterparts(Exchange exchange) {
        Map<Object, String> ids = new HashMap<>();
        for (Listing listing : requireNonNull(exchange.getIn().getBody(Listing[].class))) {
            ids.put(listing.ean(), listing.id());
        }
        List<List<Object>> rows = new ArrayList<>(BATCH);
        for (Object sent : requireNonNull(exchange.getProperty(SENT, Iterable.class))) {
            Object ean = requireNonNull(((Map<?, ?>) sent).get("ean"));
            rows.add(List.of(ean, requireNonNull(ids.get(ean), "The reply lacks a record")));
        }
        return rows;
    }
}
