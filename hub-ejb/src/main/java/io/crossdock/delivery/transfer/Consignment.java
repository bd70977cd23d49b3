package io.crossdock.delivery.transfer;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Exchange;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Target;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Ledger;
import io.crossdock.delivery.ledger.LedgerChanges;
import io.crossdock.delivery.ledger.Ledgers;
import io.crossdock.delivery.traces.DeliveryCounts;
import io.crossdock.delivery.traces.TraceWriter;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.publishing.state.Feed;
import io.crossdock.scheduling.Leases;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a delivery, in three steps. It is planned without writing. Then what it is about to write is noted in
 * the ledgers, so that a crash leaves no stale fingerprint. Then results are booked as the target settles them.
 */
public final class Consignment implements AutoCloseable {
    /** A piecemeal target's results are booked this often, which bounds what a crash makes it get twice. */
    private static final Duration BOOKING_INTERVAL = Duration.ofSeconds(2);

    private static final int MAX_REMARKS = 5;
    private static final int MAX_EXCHANGE_TEXT = 16_000;

    record Tools(
            Sql sql,
            Transactions transactions,
            Events events,
            Leases leases,
            Ledgers ledgers,
            Debts debts,
            Traces traces,
            WriteBacks writeBacks,
            Executor helpers) {}

    private final Tools tools;
    private final Consignments.Run run;
    private final Books books;
    private final boolean resumed;
    private final List<Planner> planners = new ArrayList<>();
    private final Set<Debt.Kind> owedBefore;
    private final WriteBacks.Collector writeBacks;
    private final List<String> remarks = new ArrayList<>();
    private @Nullable Exchange exchange;
    private TraceWriter traces;
    private boolean begun;
    private boolean booked;
    private boolean incurredDebts;
    private long lastBooking = System.nanoTime();
    private long unsettled;

    Consignment(
            Tools tools,
            Consignments.Run run,
            Books books,
            List<Task> tasks,
            Optional<Consignments.Progress> progress) {
        this.tools = tools;
        this.run = run;
        this.books = books;
        resumed = progress.isPresent();
        traces = tools.traces().writer();
        writeBacks = tools.writeBacks().collector(run.catalog(), run.subscriptionId());
        owedBefore = books.all().stream().anyMatch(Ledger::owes) ? tools.debts().kinds(books.all()) : Set.of();
        for (Task task : tasks) {
            BitSet settled = progress.map(
                            earlier -> BitSet.valueOf(earlier.settled().get(planners.size())))
                    .orElseGet(BitSet::new);
            Bookkeeper keeper = new Bookkeeper(task, books, run.sequence(), settled, (topic, trace) -> {
                traces.trace(topic, trace);
                writeBacks.collect(task, trace);
            });
            planners.add(new Planner(keeper, books, tools.debts(), owedBefore, tools.helpers()));
        }
    }

    /** Returns why the delivery should be held. One that an earlier attempt has begun is past that. */
    public Optional<String> plan() {
        planners.forEach(Planner::plan);
        unsettled = planners.stream()
                .mapToLong(planner -> planner.outgoing.writes.size() + planner.outgoing.removals.size())
                .sum();
        return resumed
                ? Optional.empty()
                : planners.stream().flatMap(planner -> planner.alarm().stream()).findFirst();
    }

    /** Whether there is anything to call the target for. */
    public boolean hasWork() {
        return unsettled > 0
                || planners.stream()
                        .map(planner -> planner.keeper.task)
                        .anyMatch(task -> task.transfer().handover().isWhole() && !task.isIdle());
    }

    /** Notes the attempt, and gives the loads for a target. */
    public List<Delivery.Load> begin(UnaryOperator<String> redaction) {
        if (hasWork()) {
            save(tools.ledgers()::note);
        }
        return planners.stream()
                .filter(planner -> !planner.keeper.task.isIdle())
                .<Delivery.Load>map(planner -> new Load(planner, redaction))
                .toList();
    }

    public Delivery.Attempt attempt(Target<?> target, UnaryOperator<String> redaction) {
        UnaryOperator<String> shown = text -> Ascii.truncate(redaction.apply(text), MAX_EXCHANGE_TEXT, "…");
        Runnable guard = tools.leases().guard(run.lease());
        return new Delivery.Attempt() {
            @Override
            public void confirm() {
                // This is between two batches, so a retry will form the same ones from what is left.
                if (target.settlesAsItGoes() && System.nanoTime() - lastBooking > BOOKING_INTERVAL.toNanos()) {
                    book();
                } else {
                    guard.run();
                }
            }

            @Override
            public int number() {
                return run.attempt();
            }

            @Override
            public void keep(Exchange failed) {
                exchange = new Exchange(
                        shown.apply(failed.request()),
                        shown.apply(failed.requestBody()),
                        failed.status(),
                        shown.apply(failed.replyBody()));
            }

            @Override
            public void report(String message) {
                if (remarks.size() < MAX_REMARKS) {
                    remarks.add(redaction.apply(message));
                }
            }
        };
    }

    /** For a subscriber that reads the records itself. */
    public void settleAll() {

        planners.forEach(planner -> accept(planner, planner.outgoing.writes));
    }

    /** Call it once the target has it all, before {@link #complete}. */
    public void finish() {
        planners.stream()
                .filter(planner -> planner.keeper.task.transfer().handover().isWhole())
                .forEach(planner -> accept(planner, planner.outgoing.removals));
        if (unsettled != 0) {
            throw new IllegalStateException("The target left " + unsettled + " changes unsettled");
        }
        seal();
    }

    /** Books the rest, in the transaction that ends the delivery. Returns the kinds of debt that remain. */
    public Set<Debt.Kind> complete(Event lead) {
        write(() -> lead, tools.ledgers()::apply);
        lead.count(lead.counts(DeliveryCounts.class).orElse(DeliveryCounts.NONE));
        planners.forEach(planner -> tools.ledgers().setBaselines(planner.keeper.ledger, planner.census.baselines()));
        tools.transactions().afterCommit(() -> booked = true);
        return owedBefore.isEmpty() && !incurredDebts ? Set.of() : tools.debts().kinds(books.retriable());
    }

    /** Makes durable what is settled so far. */
    public void book() {
        save(tools.ledgers()::apply);
        planners.forEach(planner -> planner.keeper.forgetEntries());
    }

    /** For an attempt that failed with nothing settled: lets those who look at the ledgers see what it noted. */
    public void giveUp() {
        books.all().forEach(tools.ledgers()::caughtUp);
    }

    private void save(BiConsumer<Ledger, LedgerChanges> toLedger) {
        seal();
        tools.transactions().run(() -> {
            tools.leases().confirm(run.lease());
            write(() -> tools.events().lock(run.eventId()).orElseThrow(), toLedger);
            Consignments.Progress progress = new Consignments.Progress(planners.stream()
                    .map(planner -> planner.keeper.settled.toByteArray())
                    .toList());
            tools.sql()
                    .update("""
                    insert into delivery_progress values (?, ?, ?, ?)
                    on conflict (subscriber_id) do update set sequence = excluded.sequence, settled = excluded.settled""", run.subscriptionId(), run.catalog().accountId(), run.sequence(), Json.write(progress));
        });
        begun = true;
        planners.forEach(planner -> planner.keeper.forgetDebts());
        traces = tools.traces().writer();
        lastBooking = System.nanoTime();
    }

    public boolean hasBegun() {
        return begun;
    }

    /** Puts what the target remarked on a locked event. */
    public void annotate(Event lead) {
        remarks.forEach(remark -> tools.events().note(lead, Caller.HUB, remark));
        if (exchange != null) {
            lead.keepExchange(exchange);
        }
    }

    @Override
    public void close() {
        planners.forEach(Planner::close);
        writeBacks.close();
        if (!booked) {
            traces.abandon();
        }
    }

    private void seal() {
        traces.finish();
        writeBacks.publish();
    }

    private void write(Supplier<Event> lead, BiConsumer<Ledger, LedgerChanges> toLedger) {
        if (!traces.isEmpty()) {
            traces.attachTo(lead.get());
        }
        for (Planner planner : planners) {
            Bookkeeper keeper = planner.keeper;
            Feed feed = keeper.task.feed();
            if (!begun
                    && !owedBefore.isEmpty()
                    && keeper.task.isTracked()
                    && feed.coverage() != Feed.Coverage.CHANGES) {
                int[] slices = feed.coverage() == Feed.Coverage.TOPIC
                        ? null
                        : feed.portions().stream().mapToInt(Feed.Portion::slice).toArray();
                tools.debts().supersede(keeper.ledger, slices, run.sequence());
            }
            toLedger.accept(keeper.ledger, keeper.entries);
            incurredDebts |= keeper.debts.incursAny();
            tools.debts().apply(keeper.ledger, keeper.debts);
        }
        planners.forEach(planner -> tools.debts().wake(books.all(), planner.keeper.debts));
    }

    private void accept(Planner planner, Changes changes) {
        for (PlannedChange change : changes) {
            planner.keeper.settle(change, Receipt.accepted(change), reason -> reason);
            unsettled--;
        }
    }

    private final class Load implements Delivery.Load {
        private final Planner planner;

        private final UnaryOperator<String> redaction;

        Load(Planner planner, UnaryOperator<String> redaction) {
            this.planner = planner;

            this.redaction = redaction;
        }

        @Override
        public Layout layout() {
            return planner.keeper.task.transfer().layout();
        }

        @Override
        public Iterable<Change> writes() {
            return Iterables.unmodifiableIterable(planner.outgoing.writes);
        }

        @Override
        public boolean mayRename() {
            return planner.outgoing.writes.hasRenames();
        }

        @Override
        public Iterable<Change> removals() {
            return layout().handover().isWhole()
                    ? List.of()
                    : Iterables.unmodifiableIterable(planner.outgoing.removals);
        }

        @Override
        public void settle(Change change, Receipt receipt) {
            planner.keeper.settle((PlannedChange) change, receipt, redaction);
            unsettled--;
        }
    }
}
