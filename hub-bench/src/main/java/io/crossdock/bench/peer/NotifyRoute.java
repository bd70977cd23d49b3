package io.crossdock.bench.peer;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.jackson.JacksonDataFormat;
import org.apache.camel.model.RouteDefinition;

/** Completes a publication and creates its children in one statement, and acknowledges after that has committed. */
public final class NotifyRoute extends RouteBuilder {
    public static final String QUEUE = "peer.notifications";

    public static final String TABLES = """
            create table subscription (id int primary key, topic_id int not null);
            create table event (
                id bigserial primary key, parent_id bigint, topic_id int not null, subscription_id int,
                type text not null, status text not null,
                created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
                unique (parent_id, subscription_id));
            create table history (
                event_id bigint, status text, at timestamptz not null default now(), primary key (event_id, status));
            """;

    static final int CONSUMERS = 8;

    static final String CHANGES = """
            with completed as (
                update event set status = 'COMPLETE', updated_at = now()
                where id = # and status = 'PROCESSING' returning id, topic_id, status),
            children as (
                insert into event (parent_id, topic_id, subscription_id, type, status)
                select completed.id, topic_id, subscription.id, 'SUBSCRIPTION', 'PENDING'
                from completed join subscription using (topic_id) returning id, status, parent_id, subscription_id)
            """;

    static final String HISTORY =
            "insert into history (event_id, status) select id, status from completed union all select id, status from children";

    @Override
    public void configure() {
        eventIds(this, QUEUE).to(forId(CHANGES + HISTORY));
    }

    /** The endpoint that runs a statement with the id in the body. */
    static String forId(String statement) {
        return "sql:" + Batches.oneLine(statement) + "?dataSource=#database&parametersCount=1";
    }

    static RouteDefinition eventIds(RouteBuilder routes, String queue) {
        return routes.from(
                        "jms:queue:" + queue + "?concurrentConsumers=" + CONSUMERS
                                + "&acknowledgementModeName=CLIENT_ACKNOWLEDGE&cacheLevelName=CACHE_CONSUMER&disableReplyTo=true")
                .unmarshal(new JacksonDataFormat(JsonNode.class))
                .setBody(exchange -> List.of(requireNonNull(exchange.getIn().getBody(JsonNode.class))
                        .path("DXEventId")
                        .asLong()));
    }
}
