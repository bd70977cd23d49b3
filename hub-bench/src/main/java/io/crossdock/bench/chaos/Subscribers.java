package io.crossdock.bench.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import io.crossdock.bench.rig.Loopback;
import io.crossdock.bench.rig.Sql;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A web service and a database, which keep all that they are given. */
final class Subscribers implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration SLOWNESS = Duration.ofMillis(700);

    /** Each table notes its changes in {@code change}, whatever the hub does to it. */
    private static final String TABLES = """
            create table change (number bigserial, name text, item int, serial int, transaction bigint default txid_current(), deleted boolean);
            create table mood (name text);
            insert into mood values ('WELL');
            create function note() returns trigger language plpgsql as $$ begin
                insert into change (name, item, serial, deleted)
                values (tg_table_name, coalesce(new.item, old.item), coalesce(new.serial, old.serial), tg_op = 'DELETE');
                return null;
            end $$;
            create function behave() returns trigger language plpgsql as $$ begin
                case (select name from mood)
                    when 'SLOW' then perform pg_sleep(0.7);
                    when 'FAILING' then raise exception 'The table is out of order' using errcode = 'disk_full';
                    else null;
                end case;
                return null;
            end $$""";

    enum Mood {
        WELL,
        SLOW,
        FAILING,
        /** The service refuses every seventh item. */
        REFUSING
    }

    private final Cluster cluster;
    private final Sql database;
    private final Map<String, List<Evidence.Call>> calls = new HashMap<>();
    private final Loopback service = new Loopback(this::receive);
    private volatile Mood mood = Mood.WELL;

    Subscribers(Cluster cluster) throws IOException, SQLException {
        this.cluster = cluster;
        database = cluster.targetDatabase;
        database.execute(TABLES);
    }

    String url() {
        return service.url();
    }

    void createTable(String name, String itemConstraint) throws SQLException {
        database.execute("""
                create table %1$s (item bigint %2$s, serial bigint);
                create trigger note after insert or update or delete on %1$s for each row execute function note();
                create trigger behave before insert or update on %1$s execute function behave()""".formatted(name, itemConstraint));
    }

    void misbehave(Mood bad, Duration length) throws Exception {
        feel(bad);
        Thread.sleep(length.toMillis());
        feel(Mood.WELL);
    }

    synchronized List<Evidence.Call> calls(String topic) {
        return List.copyOf(calls.getOrDefault(topic, List.of()));
    }

    List<Evidence.Row> rows(String table) throws SQLException, IOException {
        return database.csv(
                "select item, serial, transaction, deleted from change where name = '" + table + "' order by number",
                csv -> new String(csv.readAllBytes(), UTF_8)
                        .lines()
                        .skip(1)
                        .map(line -> line.split(",", -1))
                        .map(row -> new Evidence.Row(
                                new Evidence.Entry(Integer.parseInt(row[0]), Integer.parseInt(row[1])),
                                Long.parseLong(row[2]),
                                row[3].equals("t")))
                        .toList());
    }

    @Override
    public void close() {
        service.close();
    }

    private void feel(Mood next) throws Exception {
        cluster.postgres();
        database.execute("update mood set name = '" + next + "'");
        mood = next;
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            List<Evidence.Entry> entries = List.of(JSON.readValue(exchange.getRequestBody(), Evidence.Entry[].class));
            Mood now = mood;
            int status = now == Mood.FAILING
                    ? 503
                    : now == Mood.REFUSING && entries.stream().anyMatch(entry -> entry.item() % 7 == 0) ? 422 : 200;
            keep(exchange.getRequestHeaders(), status, entries);
            if (now == Mood.SLOW) {
                Uninterruptibles.sleepUninterruptibly(SLOWNESS);
            }
            exchange.sendResponseHeaders(status, -1);
        }
    }

    private synchronized void keep(Headers headers, int status, List<Evidence.Entry> entries) {
        calls.computeIfAbsent(headers.getFirst("Crossdock-Topic"), topic -> new ArrayList<>())
                .add(new Evidence.Call(
                        Long.parseLong(headers.getFirst("Crossdock-Position")),
                        headers.getFirst("Crossdock-Event"),
                        headers.getFirst("Idempotency-Key"),
                        status,
                        entries));
    }
}
