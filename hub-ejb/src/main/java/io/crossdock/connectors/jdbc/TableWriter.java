package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.records.Row;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Applies one plan's changes to its table, and says what became of each, in their order. */
final class TableWriter {
    private static final Receipt MISSING =
            Receipt.of(Receipt.Result.MISSING, "The table has no such row, and newItem is skip");
    /** For fewer, asking the catalog costs more than looking for their rows. */
    private static final int FEWEST_TO_VENTURE = 100;

    private final Session session;
    private final Binding binding;
    private final Plan.NewItem newItem;
    private final Rows rows;
    private @Nullable Boolean refusesRepeats;
    private boolean metKnownRows;

    TableWriter(Session session, Binding binding, Plan.NewItem newItem) throws SQLException {
        this.session = session;
        this.binding = binding;
        this.newItem = newItem;
        this.rows = session.dialect().rows(session, binding);
    }

    void write(Iterable<Write> writes, Consumer<Receipt> receipts) throws SQLException {
        Batches batches = new Batches(writes, binding, rows);
        inTurn(batches, receipts, batch -> {
            if (binding.key().isEmpty()) {
                return Sieve.run(session, batch, some -> insert(Write.rows(some), batches::readAhead));
            }
            Optional<List<Receipt>> ventured = venture(batch, batches::readAhead);
            if (ventured.isPresent()) {
                return ventured.get();
            }
            List<Receipt> results = Sieve.run(session, batch, some -> upsert(some, batches::readAhead));
            metKnownRows = results.stream().anyMatch(receipt -> receipt.result() == Receipt.Result.UPDATED);
            return results;
        });
    }

    void remove(Iterable<Write> removals, Consumer<Receipt> receipts) throws SQLException {
        inTurn(new Batches(removals, binding, rows), receipts, batch -> Sieve.run(session, batch, this::remove));
    }

    private static void inTurn(Batches batches, Consumer<Receipt> receipts, Sieve.Step step) throws SQLException {
        for (Batches.Batch batch = batches.next(); batch != null; batch = batches.next()) {
            batch.complete(step.on(batch.sound())).forEach(receipts);
        }
    }

    /** Inserts records that the hub has never sent without looking for their rows. Empty if that came to nothing. */
    private Optional<List<Receipt>> venture(List<Write> batch, Runnable meanwhile) throws SQLException {
        if (metKnownRows
                || newItem == Plan.NewItem.SKIP
                || batch.size() < FEWEST_TO_VENTURE
                || !batch.stream().allMatch(write -> write.kind() == Change.Kind.CREATE)
                || !refusesRepeats()) {
            return Optional.empty();
        }
        try {
            return Optional.of(session.tentatively(() -> insert(Write.rows(batch), meanwhile)));
        } catch (SQLException e) {
            if (!session.dialect().blamesRecord(e)) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private boolean refusesRepeats() throws SQLException {
        if (refusesRepeats == null) {
            refusesRepeats = rows.refusesRepeats();
        }
        return refusesRepeats;
    }

    private List<Receipt> upsert(List<Write> writes, Runnable meanwhile) throws SQLException {
        for (Write write : writes) {
            if (write.formerIdentity() != null) {
                Rename.run(session, binding, rows, write);
            }
        }
        List<Receipt> receipts = new ArrayList<>(Collections.nCopies(writes.size(), MISSING));
        note(rows.update(Write.rows(writes)), Receipt.UPDATED, receipts);
        List<Integer> missing = IntStream.range(0, writes.size())
                .filter(index -> receipts.get(index).result() == Receipt.Result.MISSING)
                .boxed()
                .toList();
        if (newItem == Plan.NewItem.INSERT && !missing.isEmpty()) {
            List<Row> fresh =
                    missing.stream().map(index -> writes.get(index).row()).toList();
            Iterator<Receipt> inserted = insert(fresh, meanwhile).iterator();
            missing.forEach(index -> receipts.set(index, inserted.next()));
        }
        return receipts;
    }

    private List<Receipt> insert(List<Row> fresh, Runnable meanwhile) throws SQLException {
        rows.insert(fresh, meanwhile);
        List<Receipt> receipts = new ArrayList<>(Collections.nCopies(fresh.size(), Receipt.INSERTED));
        if (binding.hasCounterpart() && !binding.key().isEmpty()) {
            note(rows.find(fresh), Receipt.INSERTED, receipts);
        }
        return receipts;
    }

    private static void note(List<Rows.Match> matches, Receipt plain, List<Receipt> receipts) {
        for (Rows.Match match : matches) {
            receipts.set(
                    match.index(),
                    match.counterpart() == null
                            ? plain
                            : new Receipt(plain.result(), null, match.counterpart(), null, List.of()));
        }
    }

    private List<Receipt> remove(List<Write> removals) throws SQLException {
        List<Row> deleted = rowsTo(Change.Kind.DELETE, removals);
        List<Row> disabled = rowsTo(Change.Kind.DISABLE, removals);
        if (!deleted.isEmpty()) {
            rows.delete(deleted);
        }
        if (!disabled.isEmpty()) {
            rows.update(disabled);
        }
        return Collections.nCopies(removals.size(), Receipt.REMOVED);
    }

    private List<Row> rowsTo(Change.Kind kind, List<Write> removals) {
        return removals.stream()
                .filter(removal -> removal.kind() == kind)
                .map(removal -> removal.formerRow(binding.key()))
                .toList();
    }
}
