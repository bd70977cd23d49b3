package io.crossdock.delivery.transfer;

import com.google.common.collect.Iterables;
import io.crossdock.catalog.Catalog;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Ledgers;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.Events;
import io.crossdock.platform.Helpers;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Lease;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Makes consignments, and holds what they work with. */
@ApplicationScoped
public class Consignments {
    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Events events;

    @Inject
    Leases leases;

    @Inject
    Ledgers ledgers;

    @Inject
    Debts debts;

    @Inject
    Traces traces;

    @Inject
    WriteBacks writeBacks;

    @Inject
    Helpers helpers;

    /** The delivery that an attempt belongs to. */
    public record Run(Catalog catalog, long subscriptionId, long eventId, long sequence, int attempt, Lease lease) {}

    /** How far a delivery's earlier attempts have got: for each task, the ordinals that are settled. */
    record Progress(List<byte[]> settled) {}

    public Consignment open(Run run, Books books, List<Task> tasks) {
        Optional<Progress> progress = run.attempt() == 1
                ? Optional.empty()
                : sql.first(
                        "select settled from delivery_progress where subscriber_id = ? and sequence = ?",
                        row -> Json.read(row.getString(1), Progress.class),
                        run.subscriptionId(),
                        run.sequence());
        return new Consignment(
                new Consignment.Tools(sql, transactions, events, leases, ledgers, debts, traces, writeBacks, helpers),
                run,
                books,
                tasks,
                progress);
    }

    /** Plans as a delivery would, and writes nothing. */
    public Preview preview(Books books, Task task) {
        Preview.Sampler sampler = new Preview.Sampler();
        Bookkeeper keeper = new Bookkeeper(task, books, -1, new BitSet(), sampler);
        try (Planner planner = new Planner(keeper, books, debts, debts.kinds(List.of(keeper.ledger)), helpers)) {
            planner.plan();
            for (PlannedChange change : Iterables.concat(planner.outgoing.writes, planner.outgoing.removals)) {
                boolean frozen = change.kind() == Change.Kind.CREATE
                        && task.transfer().plan().newItem() == Plan.NewItem.SKIP;
                sampler.about(change, keeper.shape());
                keeper.settle(
                        change,
                        frozen
                                ? Receipt.of(
                                        Receipt.Result.MISSING,
                                        "New records are skipped, unless the target turns out to have them")
                                : Receipt.accepted(change),
                        reason -> reason);
            }
            return sampler.preview(task, planner.alarm().orElse(null));
        }
    }
}
