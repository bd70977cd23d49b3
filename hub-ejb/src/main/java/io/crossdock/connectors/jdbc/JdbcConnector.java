package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Input;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;

/** The connection type {@code jdbc}. */
@ApplicationScoped
public class JdbcConnector implements Target<JdbcSettings>, Source<JdbcSettings> {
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
    public void check(Plan plan, Table table, Problems problems) {
        List<String> name = TargetTable.nameOf(plan);
        if (name.size() > 2 || name.stream().anyMatch(part -> part.isBlank() || part.contains("\0"))) {
            problems.at("into").add("must be TABLE or SCHEMA.TABLE, without quotes");
        } else if (name.get(name.size() - 1).equalsIgnoreCase(Positions.TABLE)) {
            problems.at("into").add("is the hub's own table");
        }
        if (plan.request() != null) {
            problems.at("request").add("applies only to an http connection");
        }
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
    public Delivered deliver(JdbcSettings settings, Reach reach, Delivery delivery) {
        try (Session session = Session.open(settings, reach)) {
            return new TableDelivery(session, delivery).run(settings.timeout());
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
        try (Session session = Session.open(settings, reach)) {
            session.forbidWrites();
            reading.run(session);
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }
}
