package io.crossdock.connectors.jdbc;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;

/** The steps that one load takes in its table. */
final class TableLoad {
    private final Session session;
    private final Delivery.Load load;
    private final Binding binding;
    private final TableWriter writer;

    TableLoad(Session session, Delivery.Load load) throws SQLException {
        this.session = session;
        this.load = load;
        binding = Binding.of(session, load.layout());
        writer = new TableWriter(session, binding, load.layout().plan().newItem());
    }

    Binding binding() {
        return binding;
    }

    /** Rows without a key cannot be matched, so all of them make way. */
    void prepare() throws SQLException {
        if (isCleared()) {
            session.execute("delete from " + binding.target().sql());
        }
    }

    void write(Iterable<Change> changes, Consumer<Receipt> receipts) throws SQLException {
        Tally tally = new Tally();
        writer.write(Iterables.transform(changes, Write::of), isCleared() ? receipts.andThen(tally) : receipts);
        tally.failIfAllRefused(binding.name()::failure);
    }

    void remove(Iterable<Change> changes, Consumer<Receipt> receipts) throws SQLException {
        writer.remove(Iterables.transform(changes, Write::of), receipts);
        if (binding.replaces() && !isCleared()) {
            deleteOthers();
        }
    }

    private boolean isCleared() {
        return binding.replaces() && binding.key().isEmpty();
    }

    /** Rows that stay keep their ids and what refers to them, and a refused record keeps its old row. */
    private void deleteOthers() throws SQLException {
        List<Integer> key = binding.key();
        TargetTable keyList = session.dialect()
                .createKeyList(
                        session,
                        binding.target(),
                        key.stream().map(binding::column).toList());
        Table keys = new Table(
                "keys", key.stream().map(binding.table().fields()::get).toList(), List.of(), null);
        Iterable<Write> kept = Iterables.transform(load.writes(), change -> {
            Row row = change.item().row();
            return new Write(
                    change.kind(),
                    Row.of(row.line(), key.stream().map(row::value).toArray(String[]::new)),
                    null);
        });
        // A key that the list refuses is one that no row can have.
        new TableWriter(session, new Binding(binding.name(), keys, keyList, Handover.APPEND, null), Plan.NewItem.INSERT)
                .write(kept, receipt -> {});
        session.dialect().keepOnly(session, binding.target(), keyList);
    }
}
