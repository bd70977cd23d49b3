package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One delivery to a database, in one transaction. */
final class TableDelivery {
    private interface Step {
        void run() throws SQLException;
    }

    private final Session session;
    private final Delivery delivery;
    private final List<Pass> passes;

    TableDelivery(Session session, Delivery delivery) {
        this.session = session;
        this.delivery = delivery;
        this.passes = Pass.of(delivery.loads());
    }

    /** A repeat finds the receipts of the attempt that committed, and settles from them as that one would have. */
    void run() throws SQLException {
        Positions positions = new Positions(session, delivery);
        positions.createIfMissing();
        for (Delivery.Load load : delivery.loads()) {
            in(load, () -> createIfAsked(load.layout()));
        }
        try (Receipts receipts = new Receipts()) {
            positions.lock();
            if (!positions.restore(receipts)) {
                apply(receipts);
                positions.advance(receipts);
                delivery.attempt().confirm();
            }
            session.dialect().commit(session);
            if (!receipts.settle(passes)) {
                throw positions.outOfStep("a delivery " + delivery.sequence() + " with other records");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void createIfAsked(Layout layout) throws SQLException {
        if (layout.plan().createTable()
                && TargetTable.find(session, TableName.of(layout.plan())).isEmpty()) {
            delivery.attempt().confirm();
            NewTable.run(session, NewTable.statement(session.dialect(), layout));
        }
    }

    private void apply(Receipts receipts) throws SQLException, IOException {
        List<TableLoad> tables = new ArrayList<>();
        for (Delivery.Load load : delivery.loads()) {
            in(load, () -> tables.add(new TableLoad(session, load)));
        }
        claim(tables.stream().map(TableLoad::binding).toList());
        session.dialect().checkAtOnce(session);
        for (int index = tables.size() - 1; index >= 0; index--) {
            in(delivery.loads().get(index), tables.get(index)::prepare);
        }
        try (Receipts.Recorder recorder = receipts.record()) {
            for (Pass pass : passes) {
                TableLoad table = tables.get(pass.index());
                if (pass.purpose() == Pass.Purpose.REMOVE) {
                    in(pass.load(), () -> table.remove(pass.changes(), recorder));
                } else {
                    in(pass.load(), () -> table.write(pass.changes(), recorder));
                }
                recorder.endPass();
            }
        }
    }

    /** Two subscriptions that feed one table would otherwise both insert a key that neither sees. */
    private void claim(List<Binding> bindings) throws SQLException {
        Set<String> replaced = new HashSet<>();
        for (Binding binding : bindings) {
            if (binding.replaces() && !replaced.add(binding.target().sql())) {
                throw binding.name().failure("two plans replace it, and each would remove the other's rows");
            }
        }
        List<String> inOneOrder = bindings.stream()
                .filter(binding -> binding.replaces() || !binding.key().isEmpty())
                .map(binding -> binding.target().sql())
                .distinct()
                .sorted()
                .toList();
        for (String table : inOneOrder) {
            session.dialect().takeTurn(session, table);
        }
    }

    private static void in(Delivery.Load load, Step step) {
        try {
            step.run();
        } catch (SQLException e) {
            throw TableName.of(load.layout().plan()).failure(e);
        }
    }
}
