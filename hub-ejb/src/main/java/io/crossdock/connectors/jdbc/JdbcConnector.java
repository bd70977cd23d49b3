package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;

/** The connection type {@code jdbc}. */
@ApplicationScoped
public class JdbcConnector implements Target<JdbcSettings> {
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
    public Delivered deliver(JdbcSettings settings, Reach reach, Delivery delivery) {
        try (Session session = Session.open(settings, reach)) {
            return new TableDelivery(session, delivery).run(settings.timeout());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    static ConnectorFailure failure(SQLException cause) {
        return new ConnectorFailure("Database: " + Session.explain(cause), cause);
    }
}
