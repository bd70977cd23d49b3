package io.crossdock.bench.peer;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.apache.camel.builder.RouteBuilder;

/** Completes a publication as {@link NotifyRoute} does, posts its record to the one subscriber, and completes that delivery. */
public final class RelayRoute extends RouteBuilder {
    public static final String QUEUE = "peer.relay";

    public static final String TABLES = NotifyRoute.TABLES + """
            alter table subscription add url text;
            create table stock (event_id bigint primary key, item int not null, quantity int not null);
            """;

    private static final String RELEASE = NotifyRoute.CHANGES + """
            , noted as (%s)
            select children.id, url, item, quantity from children
            join subscription on subscription.id = subscription_id join stock on event_id = parent_id""".formatted(NotifyRoute.HISTORY);

    private static final String DELIVERED = """
            with delivered as (update event set status = 'COMPLETE', updated_at = now() where id = # returning id, status)
            insert into history (event_id, status) select id, status from delivered""";

    private static final String DELIVERY = "delivery";

    @Override
    public void configure() {
        NotifyRoute.eventIds(this, QUEUE)
                .to(NotifyRoute.forId(RELEASE) + "&outputType=SelectOne")
                .filter(body().isNotNull())
                .process(exchange -> {
                    Map<?, ?> row = requireNonNull(exchange.getIn().getBody(Map.class));
                    exchange.setProperty(DELIVERY, List.of(requireNonNull(row.remove("id"))));
                    exchange.setProperty(Posts.URL, row.remove("url"));
                    exchange.getIn().setBody(List.of(row));
                })
                .to(Posts.ENDPOINT)
                .setBody(exchangeProperty(DELIVERY))
                .to(NotifyRoute.forId(DELIVERED));
    }
}
