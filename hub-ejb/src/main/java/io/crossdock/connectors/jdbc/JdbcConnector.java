package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Input;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;

/** The connection type {@code jdbc}. */
@ApplicationScoped
public class JdbcConnector implements Target<JdbcSettings>, Source<JdbcSettings> {
    @Inject
    SessionPool sessions;

    @Override
    public String type() {
        return "jdbc";
    }

    @Override
    public Class<JdbcSettings> settingsType() {
        return JdbcSettings.class;
    }

    @Override
    public Set<String> secretSettings() {
        return Set.of("password");
    }

    @Override
    public void check(JdbcSettings settings, Reach reach, Problems problems) {
        settings.check(reach, problems);
    }

    @Override
    public String probe(JdbcSettings settings, Reach reach) {
        try (Session session = Session.open(settings, reach)) {
            String version =
                    session.list("select version()", row -> row.getString(1)).get(0);
            return "Logged in to " + version.replaceFirst(" (on|\\().*", "") + ".";
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }

    @Override
    public void check(Layout layout, Problems problems) {
        TableRules.check(layout, problems);
    }

    @Override
    public void check(SourceSpec spec, Schema schema, Problems problems) {
        spec.checkKeys(List.of("query", "incremental", "overlap"), schema, problems);
        if (spec.query() == null || spec.query().isBlank()) {
            problems.at("query").add("is required");
        } else {
            try {
                Query.parse(spec.query());
            } catch (Refusal refusal) {
                problems.at("query").add(refusal.getMessage());
            }
        }
        if (spec.incremental() != null && schema.type() == Schema.Type.FULL) {
            problems.at("incremental").add("needs a delta topic: on a full one, the new rows would replace all others");
        }
        if (spec.incremental() == null && spec.overlap() != null) {
            problems.at("overlap").add("applies only with 'incremental'");
        }
    }

    @Override
    public void deliver(JdbcSettings settings, Reach reach, Delivery delivery) {
        if (delivery.loads().isEmpty()) {
            return;
        }
        try {
            sessions.lend(settings, reach, session -> new TableDelivery(session, delivery).run());
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }

    @Override
    public void fetch(JdbcSettings settings, Reach reach, Fetch fetch) {
        Query query = Query.parse(requireNonNull(fetch.spec().query()));
        if (fetch.spec().incremental() == null) {
            fetch.publish(null, publication -> {
                read(settings, reach, session -> {
                    Cursor rows =
                            new Cursor(query.prepare(session, "select * from " + query.sql(), fetch.attributes()));
                    publication.accept(
                            new Input.Cells(rows.columns(), rows, fetch.spec().table()));
                });
                return null;
            });
        } else {
            read(settings, reach, session -> new Increment(session, query, fetch).run());
        }
    }

    private interface Reading {
        void run(Session session) throws SQLException;
    }

    private static void read(JdbcSettings settings, Reach reach, Reading reading) {
        if (!(Dialect.of(settings.url()) instanceof PostgreSql)) {
            throw new ConnectorFailure("Only a PostgreSQL database can be a source");
        }
        try (Session session = Session.open(settings, reach)) {
            session.forbidWrites();
            reading.run(session);
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }
}
