package io.crossdock.delivery;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.connectors.Handover;
import io.crossdock.delivery.ledger.DebtChanges;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Details;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.LedgerChanges;
import io.crossdock.delivery.ledger.LedgerView;
import io.crossdock.delivery.ledger.Ledgers;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.plans.Transfer;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.Upload;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Input;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Row;
import io.crossdock.records.RowSink;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a plan which records its target had before the hub came, so that they are updated and not created again. */
@ApplicationScoped
public class CounterpartImports {
    @Inject
    Catalogs catalogs;

    @Inject
    Plans plans;

    @Inject
    PlanActions actions;

    @Inject
    Formats formats;

    @Inject
    Ledgers ledgers;

    @Inject
    Debts debts;

    /** The file has the table's key fields and {@code counterpart}. */
    public PlanActions.Counted read(Caller caller, String name, @Nullable String plan, Upload upload) {
        caller.require(Permission.OPERATE);
        Catalog catalog = catalogs.of(caller);
        Transfer transfer =
                Plans.named(plans.books(catalog, catalog.visible(SubscriptionSpec.class, name, caller)), plan);
        if (transfer.handover() != Handover.CHANGES) {
            throw Refusal.conflict(
                    "The plan '" + transfer.name() + "' does not address its target's records one by one");
        }
        try (Spool pairs = new Spool()) {
            read(upload, transfer.source(), pairs);
            return actions.withLedgers(caller, name, "import-counterparts", null, books -> {
                store(books, Plans.named(books, plan), pairs);
                return new PlanActions.Counted(pairs.size());
            });
        }
    }

    private void read(Upload upload, Table source, Spool pairs) {
        List<Field> fields = Stream.concat(
                        source.key().stream().map(source.fields()::get),
                        Stream.of(new Field(1, "counterpart", FieldType.TEXT, false)))
                .toList();
        // As part of the key, the counterpart must have a value.
        Table file = new Table(
                source.name(), fields, IntStream.range(0, fields.size()).boxed().toList(), null);
        try {
            formats.read(
                    new Input.Bytes(upload.stream(), upload.contentType(), null),
                    new Schema(1, Schema.Type.FULL, List.of(file)),
                    List.of(),
                    new StrictSink(row -> {
                        Bytes pair = new Bytes();
                        pair.writeValues(file.keyOf(row));
                        pairs.add(pair.toArray());
                    }));
        } catch (IOException e) {
            throw Refusal.brokenOff("The upload", e);
        }
    }

    private void store(Books books, Transfer transfer, Spool pairs) {
        LedgerView view = books.view(transfer);
        try (LedgerChanges entries = new LedgerChanges();
                DebtChanges owed = new DebtChanges()) {
            for (byte[] pair : pairs) {
                List<String> values = new Bytes(pair).readValues();
                List<String> key = values.subList(0, values.size() - 1);
                KeyHash hash = KeyHash.of(key);
                Optional<Entry> known = view.find(hash);
                Details old = known.map(Entry::details).orElseGet(() -> Details.of(key, key, 0));
                Details details = new Details(
                        key, old.identity(), old.identityForm(), values.get(key.size()), old.written(), old.nested());
                if (known.isEmpty() || !details.equals(old)) {
                    Presence presence = known.map(Entry::presence)
                            .filter(Presence::needsEnabling)
                            .orElse(Presence.PRESENT);
                    entries.put(new Entry(
                            hash,
                            Entry.NO_FINGERPRINT,
                            known.map(Entry::slice).orElse(Entry.IMPORTED),
                            presence,
                            details.encode()));
                    owed.announce(hash);
                }
            }
            ledgers.apply(books.ledger(transfer), entries);
            debts.wake(books.all(), owed);
        }
    }

    private record StrictSink(Consumer<Row> rows) implements RowSink {
        @Override
        public void covers(Table table) {}

        @Override
        public void accept(Table table, Row row) {
            rows.accept(row);
        }

        @Override
        public void filtered() {}

        @Override
        public void invalid(InvalidRow row) {
            throw row.asRefusal();
        }

        @Override
        public void ignored(String column) {}
    }
}
