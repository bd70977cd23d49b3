package io.crossdock.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Messages that the hub could not use. They are kept in the database, so that each account sees only its own. */
@ApplicationScoped
public class DeadLetters {
    /** @param content the properties, and the start of the body */
    public record DeadLetter(
            String id, Instant at, String queue, String sender, int code, String reason, String content) {}

    @Inject
    Sql sql;

    @Inject
    Accounts accounts;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    public Page<DeadLetter> list(Caller caller, Paging paging) {
        caller.require(Permission.INSPECT);
        List<DeadLetter> letters = sql.list(
                """
                select id, at, queue, sender, code, reason, properties, substring(body for 1000) as start
                from dead_letter where account_id = ? and id < ? order by id desc limit ?""",
                row -> new DeadLetter(
                        row.getString("id"),
                        Sql.instant(row, "at"),
                        row.getString("queue"),
                        row.getString("sender"),
                        row.getInt("code"),
                        row.getString("reason"),
                        (row.getString("properties") + "\n" + new String(row.getBytes("start"), UTF_8)).strip()),
                caller.accountId(),
                paging.before(),
                paging.fetchSize());
        return paging.page(letters, letter -> Long.parseLong(letter.id()));
    }

    public long count(Caller caller, int atMost) {
        caller.require(Permission.INSPECT);
        return sql.number(
                "select count(*) from (select from dead_letter where account_id = ? limit ?) kept",
                caller.accountId(),
                atMost);
    }

    public byte[] body(Caller caller, String id) {
        caller.require(Permission.INSPECT);
        return sql.first(
                        "select body from dead_letter where account_id = ? and id = ?",
                        row -> row.getBytes(1),
                        caller.accountId(),
                        Texts.asId(id).orElse(0L))
                .orElseThrow(() -> Refusal.notFound("dead letter", id));
    }

    public void remove(Caller caller, String id) {
        caller.require(Permission.OPERATE);
        if (0
                == sql.update(
                        "delete from dead_letter where account_id = ? and id = ?",
                        caller.accountId(),
                        Texts.asId(id).orElse(0L))) {
            throw Refusal.notFound("dead letter", id);
        }
        audit.record(caller, Audit.Kind.DEAD_LETTER, "removed", id);
    }

    void keep(Caller sender, String queue, Incoming message, Reply reply) {
        insert(sender.accountId(), sender.name(), queue, message, reply);
    }

    /** A message without a known sender goes to whoever runs the hub. */
    void keepUnowned(String queue, Incoming message, String reason) {
        insert(accounts.mainId(), "unknown", queue, message, new Reply(null, ErrorCode.MALFORMED, reason));
    }

    private void insert(long accountId, String sender, String queue, Incoming message, Reply reply) {
        Map<String, String> properties = new TreeMap<>(message.fields());
        properties.keySet().removeIf(name -> name.startsWith("JMS") || name.startsWith("_") || name.startsWith("hub"));
        sql.update(
                """
                insert into dead_letter (account_id, message_id, at, queue, sender, code, reason, properties, body)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""",
                accountId,
                message.brokerId(),
                clock.instant(),
                queue,
                sender,
                reply.code().number(),
                Texts.storable(reply.message()),
                Json.write(properties),
                message.body().bytes());
    }
}
