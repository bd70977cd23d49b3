package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.load;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.connectors.DeadPort;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceContract;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Subscriber;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Lifecycle;
import io.crossdock.records.Row;
import java.io.IOException;
import java.util.List;

/** The sources' contract on a table, which both kinds of query pass. */
abstract class QueryContract extends SourceContract<JdbcSettings> {
    final TestDatabase database = new TestDatabase();

    QueryContract(SourceSpec spec) {
        super(spec);
        database.run("""
                create table item (
                    sku text, title text, price numeric, id bigserial primary key, changed timestamptz default now())""");
    }

    static SourceSpec query(String sql, String incremental) {
        ObjectNode keys = Json.MAPPER
                .createObjectNode()
                .put("connection", "erp")
                .put("query", sql)
                .put("incremental", incremental);
        return Documents.bind(keys, SourceSpec.class);
    }

    @Override
    protected Source<JdbcSettings> source() {
        return new JdbcConnector();
    }

    @Override
    protected JdbcSettings settings() {
        return database.settings();
    }

    @Override
    protected JdbcSettings brokenSettings() throws IOException {
        return database.settings("127.0.0.1:" + DeadPort.number());
    }

    @Override
    protected void offer(List<Row> rows) {
        JdbcConnector target = TestDatabase.connector();
        target.deliver(settings(), MAIN, new Subscriber().delivery(1, load(into(null), ITEM, rows)));
        target.sessions.stop(new Lifecycle.Stopping());
    }

    /** Ends the session at the first row, which only a query that is streamed notices. */
    @Override
    protected AutoCloseable breakMidway() {
        fetch.afterEachRow = () -> {
            fetch.afterEachRow = () -> {};
            database.asAdmin("select pg_terminate_backend(pid, 5000) from pg_stat_activity where usename = '"
                    + database.user + "'");
        };
        return () -> {};
    }
}
