package io.crossdock.delivery.transfer;

import io.crossdock.connectors.Handover;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.Ledger;
import io.crossdock.delivery.ledger.LedgerView;
import io.crossdock.delivery.ledger.Ledgers;
import io.crossdock.plans.Counterparts;
import io.crossdock.plans.Functions;
import io.crossdock.plans.Transfer;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.records.expressions.ExpressionFailure;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The ledgers of one subscription's plans, as one delivery or look-up sees them. Safe on any thread. */
public final class Books implements Counterparts {
    private final Ledgers ledgers;
    private final Map<String, Ledger> byDestination;
    private final Map<Long, LedgerView> views = new ConcurrentHashMap<>();
    private final long accountId;
    private List<Transfer> transfers = List.of();

    private Books(Ledgers ledgers, long accountId, long subscriptionId) {
        this.ledgers = ledgers;
        this.accountId = accountId;
        this.byDestination = new ConcurrentHashMap<>(ledgers.of(subscriptionId));
    }

    /** @param plans compiles the plans, which may ask these books for counterparts */
    public static Books open(
            Ledgers ledgers, long accountId, long subscriptionId, Function<Counterparts, List<Transfer>> plans) {
        Books books = new Books(ledgers, accountId, subscriptionId);
        books.transfers = plans.apply(books);
        return books;
    }

    /** Gives each plan a ledger that is up to date, for a caller that is going to write. */
    public Books forWriting(long subscriptionId) {
        byDestination.replaceAll((destination, ledger) -> ledger.noted() ? ledgers.caughtUp(ledger) : ledger);
        transfers.forEach(transfer -> byDestination.computeIfAbsent(
                transfer.destination(), destination -> ledgers.create(accountId, subscriptionId, destination)));
        return this;
    }

    public List<Transfer> transfers() {
        return transfers;
    }

    public Ledger ledger(Transfer transfer) {
        return byDestination.getOrDefault(transfer.destination(), Ledgers.none(accountId));
    }

    public List<Ledger> all() {
        return transfers.stream().map(this::ledger).toList();
    }

    /** Those whose owed records can be tried by themselves. A snapshot's wait for the next one. */
    public List<Ledger> retriable() {
        return transfers.stream()
                .filter(transfer -> transfer.handover() != Handover.SNAPSHOT)
                .map(this::ledger)
                .toList();
    }

    public LedgerView view(Transfer transfer) {
        Ledger ledger = ledger(transfer);
        return views.computeIfAbsent(ledger.id(), id -> ledgers.view(ledger));
    }

    /** Whether any record can be waiting for another's counterpart. */
    boolean mayWait() {
        return transfers.stream()
                .anyMatch(transfer -> transfer.usesMappingExists()
                        || !Functions.plansOf(transfer.plan()).isEmpty());
    }

    /** Whether the target has the record through any plan for its table. */
    public boolean isMapped(Transfer transfer, KeyHash hash) {
        return confirmed(transfer, hash).findAny().isPresent();
    }

    /** The id that the record got through a plan for its table. */
    Optional<String> counterpart(Transfer transfer, KeyHash hash) {
        return transfers.size() == 1
                ? Optional.empty()
                : confirmed(transfer, hash)
                        .map(entry -> entry.details().counterpart())
                        .filter(Objects::nonNull)
                        .findFirst();
    }

    @Override
    public Optional<String> find(String plan, List<String> key) {
        Transfer transfer = transfers.stream()
                .filter(each -> each.name().equals(plan))
                .findFirst()
                .orElseThrow(() ->
                        new ExpressionFailure("the first argument of counterpart must be a plan's name in quotes"));
        return view(transfer)
                .find(KeyHash.of(key))
                .filter(entry -> !entry.presence().isUnsure())
                .map(entry -> Optional.ofNullable(entry.details().counterpart())
                        .orElseThrow(() -> new ExpressionFailure(
                                "the plan '" + plan + "' got no id for " + key + " from its target")));
    }

    private Stream<Entry> confirmed(Transfer transfer, KeyHash hash) {
        return transfers.stream()
                .filter(other -> other.source().name().equals(transfer.source().name())
                        && other.layout().topic().equals(transfer.layout().topic()))
                .flatMap(other -> view(other).find(hash).stream())
                .filter(entry -> !entry.presence().isUnsure());
    }
}
