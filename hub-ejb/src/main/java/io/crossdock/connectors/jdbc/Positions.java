package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.List;

/** The table in which a target database notes the last delivery of each subscriber, in that delivery's transaction. */
final class Positions {
    static final TableName TABLE = new TableName(null, "crossdock_positions");

    private static final int PART_BYTES = 256 * 1024;
    private static final String PARTS =
            "select part, sequence from crossdock_positions where subscriber = ? order by part";
    private static final String RESULTS = "select results from crossdock_positions where subscriber = ? and part = ?";

    private record Part(int number, long sequence) {}

    private final Session session;
    private final Delivery delivery;
    private final String subscriber;

    Positions(Session session, Delivery delivery) {
        this.session = session;
        this.delivery = delivery;
        this.subscriber = delivery.subscriber().toString();
    }

    /** Looks first, so that a user who may not create tables can use one that exists. */
    void createIfMissing() throws SQLException {
        Dialect dialect = session.dialect();
        if (dialect.locate(session, TABLE).isPresent()) {
            return;
        }
        String create = """
            create table if not exists crossdock_positions (
                subscriber varchar(36) not null,
                part integer not null,
                subscription text not null,
                sequence bigint not null,
                results %s not null,
                primary key (subscriber, part))%s""".formatted(dialect.bytesType(), dialect.tableOptions());
        try {
            NewTable.run(session, create);
        } catch (SQLException e) {
            throw new ConnectorFailure(
                    "Cannot create the table " + TABLE + ", which makes each delivery happen once: "
                            + Session.explain(e) + ". Let the user create it, or run: " + create,
                    e);
        }
    }

    /** Waits for any other attempt at this subscriber, and keeps others out until the transaction ends. */
    void lock() throws SQLException {
        session.dialect().takeTurn(session, "the subscriber " + subscriber);
    }

    /** Whether the database has this delivery already. If so, the receipts are those of that time. */
    boolean restore(Receipts receipts) throws SQLException, IOException {
        List<Part> parts = session.list(PARTS, row -> new Part(row.getInt(1), row.getLong(2)), subscriber);
        if (parts.isEmpty() || parts.get(0).sequence() < delivery.sequence()) {
            return false;
        }
        if (parts.get(0).sequence() > delivery.sequence()) {
            throw outOfStep("delivery " + parts.get(0).sequence() + " of this subscription, so the earlier delivery "
                    + delivery.sequence() + " was not written");
        }
        for (Part part : parts) {
            receipts.restore(session.first(RESULTS, row -> row.getBytes(1), subscriber, part.number())
                    .orElseThrow());
        }
        return true;
    }

    void advance(Receipts receipts) throws SQLException, IOException {
        session.update("delete from crossdock_positions where subscriber = ?", subscriber);
        try (InputStream bytes = receipts.bytes()) {
            int number = 0;
            for (byte[] part = bytes.readNBytes(PART_BYTES); part.length > 0; part = bytes.readNBytes(PART_BYTES)) {
                session.update(
                        "insert into crossdock_positions values (?, ?, ?, ?, ?)",
                        subscriber,
                        number++,
                        delivery.subscription(),
                        delivery.sequence(),
                        part);
            }
        }
    }

    ConnectorFailure outOfStep(String whatItHas) {
        return new ConnectorFailure("The database already has " + whatItHas
                + ". If the hub was restored from a backup, delete the subscriber " + subscriber + " from " + TABLE);
    }
}
