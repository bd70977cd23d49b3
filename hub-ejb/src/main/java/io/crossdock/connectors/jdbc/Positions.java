package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivered;
import io.crossdock.connectors.Delivery;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The table in which a target database notes the last delivery of each subscriber, in that delivery's transaction. */
final class Positions {
    static final String TABLE = "crossdock_positions";

    private static final String CREATE = """
            create table if not exists crossdock_positions (
                subscriber uuid primary key,
                subscription text not null,
                sequence bigint not null,
                inserted bigint not null,
                updated bigint not null)""";
    private static final String READ =
            "select sequence, inserted, updated from crossdock_positions where subscriber = ?";
    private static final String WRITE = """
            insert into crossdock_positions values (?, ?, ?, ?, ?)
            on conflict (subscriber) do update
            set sequence = excluded.sequence, inserted = excluded.inserted, updated = excluded.updated
            where crossdock_positions.sequence < excluded.sequence
            returning sequence""";

    private record Stored(long sequence, Delivered counts) {}

    private final Session session;
    private final Delivery delivery;

    Positions(Session session, Delivery delivery) {
        this.session = session;
        this.delivery = delivery;
    }

    /** Looks first, so that a user who may not create tables can use one that exists. */
    void createIfMissing() throws SQLException {
        if (session.holds("to_regclass(?) is not null", TABLE)) {
            return;
        }
        try {
            session.takeTurn(TABLE);
            session.execute(CREATE);
            session.commit();
        } catch (SQLException e) {
            throw new ConnectorFailure(
                    "Cannot create the table " + TABLE + ", which makes each delivery happen once: "
                            + Session.explain(e) + ". Let the user create it, or run: " + CREATE,
                    e);
        }
    }

    /** Waits for any other attempt at this subscriber, and keeps others out until the transaction ends. */
    void lock() throws SQLException {
        session.takeTurn(delivery.subscriber().toString());
    }

    /** The counts of this delivery, if the database has it already. */
    Optional<Delivered> earlierResult() throws SQLException {
        Optional<Stored> stored = session
                .list(
                        READ,
                        row -> new Stored(row.getLong(1), new Delivered(row.getLong(2), row.getLong(3))),
                        delivery.subscriber())
                .stream()
                .findFirst();
        if (stored.isPresent() && stored.get().sequence() > delivery.sequence()) {
            throw new ConnectorFailure("The database already has delivery "
                    + stored.get().sequence()
                    + " of this subscription, so the earlier delivery " + delivery.sequence() + " was not written."
                    + " If the hub was restored from a backup, delete the subscriber " + delivery.subscriber()
                    + " from " + TABLE);
        }
        return stored.filter(last -> last.sequence() == delivery.sequence()).map(Stored::counts);
    }

    void advance(Delivered counts) throws SQLException {
        List<Long> written = session.list(
                WRITE,
                row -> row.getLong(1),
                delivery.subscriber(),
                delivery.subscription(),
                delivery.sequence(),
                counts.inserted(),
                counts.updated());
        if (written.isEmpty()) {
            throw new ConnectorFailure("This subscriber's row in " + TABLE + " changed during the delivery");
        }
    }
}
