package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One delivery to a database, in one transaction. */
final class TableDelivery {
    private static final Duration LONGEST_IDLE = Duration.ofMinutes(1);

    private final Session session;
    private final Delivery delivery;

    TableDelivery(Session session, Delivery delivery) {
        this.session = session;
        this.delivery = delivery;
    }

    /**
     * Locks are taken only after COPY, during which no timeout of the server ends a client that has frozen. Between the
     * statements that follow, one does.
     */
    Delivered run(Duration timeout) throws SQLException {
        session.execute(
                "set idle_in_transaction_session_timeout = " + Math.min(timeout.toMillis(), LONGEST_IDLE.toMillis()));
        Positions positions = new Positions(session, delivery);
        positions.createIfMissing();
        Optional<Delivered> earlier = positions.earlierResult();
        if (earlier.isPresent()) {
            return earlier.get();
        }
        List<Stage> stages = stage();
        positions.lock();
        earlier = positions.earlierResult();
        if (earlier.isPresent()) {
            return earlier.get();
        }
        Delivered counts = apply(stages);
        positions.advance(counts);
        delivery.lease().confirm();
        session.commit();
        return counts;
    }

    private List<Stage> stage() {
        List<Stage> stages = new ArrayList<>();
        for (Delivery.Load load : delivery.loads()) {
            try {
                stages.add(Stage.fill(session, load, stages.size()));
            } catch (SQLException e) {
                throw failure(String.join(".", TargetTable.nameOf(load.plan())), e);
            }
        }
        return stages;
    }

    private Delivered apply(List<Stage> stages) {
        Delivered counts = Delivered.NOTHING;
        for (Stage stage : stages) {
            try {
                counts = counts.plus(new Upsert(session, stage).run());
            } catch (SQLException e) {
                throw failure(stage.target().sql(), e);
            }
        }
        return counts;
    }

    private static ConnectorFailure failure(String table, SQLException cause) {
        String reason = Session.explain(cause).replaceFirst("COPY crossdock_stage_\\d+, line", "record");
        return new ConnectorFailure("Table " + table + ": " + reason, cause);
    }
}
