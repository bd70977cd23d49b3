package io.crossdock.messaging;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;

/** Sends messages to an account's own queues at least once: they commit with the work, and leave after it. */
@ApplicationScoped
public class Outbox implements Chore {
    private static final Duration GRACE = Duration.ofSeconds(5);

    private record Letter(long id, String queue, JsonNode fields) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Broker broker;

    @Inject
    Clock clock;

    /** @param fields a record */
    public void send(long accountId, String account, String queueName, Record fields) {
        String queue = Broker.queuePrefix(account) + queueName;
        JsonNode tree = Json.MAPPER.valueToTree(fields);
        long id = sql.number(
                "insert into outbox (account_id, queue, fields, created_at) values (?, ?, ?, ?) returning id",
                accountId,
                queue,
                tree.toString(),
                clock.instant());
        transactions.afterCommit(() -> post(new Letter(id, queue, tree)));
    }

    @Override
    public Duration period() {
        return GRACE;
    }

    @Override
    public void run() {
        sql.list(
                        "select id, queue, fields from outbox where created_at < ? order by id limit 10000",
                        row -> new Letter(
                                row.getLong(1), row.getString(2), Json.read(row.getString(3), JsonNode.class)),
                        clock.instant().minus(GRACE))
                .forEach(this::post);
    }

    private void post(Letter letter) {
        broker.use(context -> Broker.send(context, context.createProducer(), letter.queue(), letter.fields()));
        sql.update("delete from outbox where id = ?", letter.id());
    }
}
