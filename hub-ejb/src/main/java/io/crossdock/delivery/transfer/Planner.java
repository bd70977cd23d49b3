package io.crossdock.delivery.transfer;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Details;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.LedgerView;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.platform.Pipeline;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.state.Feed;
import io.crossdock.publishing.state.KeySet;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.records.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what one plan has to send, by comparing the delivery's records and the owed ones with its ledger. It writes
 * nothing itself: changes go to its spools, and everything else to the bookkeeper.
 */
final class Planner implements AutoCloseable {
    private static final int BATCH = 4_096;
    private static final int BATCH_WEIGHT = 4 << 20;

    /** Below this size, reading a ledger whole is quicker than picking a batch's pages. */
    private static final int SMALL_LEDGER = 200_000;

    /** @param hash null for a record without a key */
    private record Judged(
            RecordTree source, List<String> key, @Nullable KeyHash hash, Verdict verdict) {}

    final Bookkeeper keeper;
    final Census census;
    final Spool writes = new Spool();
    Spool removals = new Spool();

    private final Task task;
    private final Transfer transfer;
    private final Books books;
    private final LedgerView view;
    private final Set<Debt.Kind> owedKinds;
    private final Debts debts;
    private final Executor helpers;
    private final Bytes scratch = new Bytes();

    /** The keys of a delta, which take the place of their owed versions. */
    private final KeySet inDelta = new KeySet(0);

    private final KeySet failedBefore = new KeySet(0);
    private final KeySet failedInThisDelivery = new KeySet(0);

    /** Where the target's key is not the table's: the values of it that selected records have. */
    private final KeySet identities = new KeySet(0);

    private int ordinal;
    private int placeInSlice;

    Planner(Bookkeeper keeper, Books books, Debts debts, Set<Debt.Kind> owedKinds, Executor helpers) {
        this.keeper = keeper;
        this.task = keeper.task;
        this.transfer = task.transfer();
        this.books = books;
        this.view = books.view(transfer);
        this.debts = debts;
        this.owedKinds = owedKinds;
        this.helpers = helpers;
        this.census = new Census(task, keeper.ledger);
    }

    void plan() {
        if (task.isIdle()) {
            return;
        }
        if (owedKinds.contains(Debt.Kind.FAILED)) {
            debts.of(keeper.ledger, Debt.Kind.FAILED)
                    .forEach(debt -> (debt.sequence() == keeper.sequence ? failedInThisDelivery : failedBefore)
                            .add(debt.hash()));
        }
        task.feed().portions().forEach(this::plan);
        if (task.isTracked() && task.removes() && task.feed().coverage() != Feed.Coverage.CHANGES) {
            planDeparted();
        }
        // A signal goes alone.
        if (!transfer.handover().isWhole() && task.retries() != Task.Retries.NONE) {
            Stream.of(Debt.Kind.FAILED, Debt.Kind.READY, Debt.Kind.MISSING)
                    .filter(kind -> owedKinds.contains(kind)
                            && (kind != Debt.Kind.MISSING || task.retries() == Task.Retries.ALL))
                    .forEach(kind -> debts.of(keeper.ledger, kind).forEach(this::plan));
        }
        if (hasOwnIdentity() && !removals.isEmpty()) {
            spareSharedCounterparts();
        }
    }

    Optional<String> alarm() {
        return task.isTracked() ? census.alarm(view) : Optional.empty();
    }

    Iterable<PlannedChange> changes(Spool spool) {
        return Iterables.transform(spool, spooled -> new PlannedChange(keeper.shape(), spooled));
    }

    @Override
    public void close() {
        writes.close();
        removals.close();
        keeper.close();
    }

    private void plan(Feed.Portion portion) {
        placeInSlice = 0;
        Pipeline<List<Judged>> judging = new Pipeline<>(helpers, judged -> decide(portion.slice(), judged));
        List<RecordTree> batch = new ArrayList<>();
        long[] weight = {0};
        Trees.forEach(portion.data(), keeper.shape(), tree -> {
            batch.add(tree);
            weight[0] += Trees.weight(tree);
            if (batch.size() == BATCH || weight[0] > BATCH_WEIGHT) {
                List<RecordTree> full = List.copyOf(batch);
                judging.add(() -> judge(full));
                batch.clear();
                weight[0] = 0;
            }
        });
        judging.addInline(() -> judge(batch));
        judging.finish();
    }

    private List<Judged> judge(List<RecordTree> trees) {
        List<Judged> judged = new ArrayList<>(trees.size());
        trees.forEach(tree -> judged.add(judge(tree)));
        return judged;
    }

    private Judged judge(RecordTree tree) {
        Table table = transfer.source();
        List<String> key = table.keyOf(tree.row());
        KeyHash hash = table.hasKey() ? KeyHash.of(key) : null;
        // A target without a ledger has nothing to remove, and is told of a delete as of any other change.
        Verdict verdict = task.isTracked() && task.topic().isDeleted(table, tree.row())
                ? new Verdict.LeftOut("It is marked as deleted")
                : transfer.judge(tree, () -> books.isMapped(transfer, requireNonNull(hash)));
        return new Judged(tree, key, hash, verdict);
    }

    private void decide(int slice, List<Judged> batch) {
        if (task.isTracked()
                && batch.size() == BATCH
                && (task.feed().covers(slice) || keeper.ledger.size() < SMALL_LEDGER)) {
            view.fetchAll();
        } else if (task.isTracked()) {
            view.prepare(batch.stream().map(Judged::hash).filter(Objects::nonNull));
        }
        boolean supersedes =
                task.isTracked() && !owedKinds.isEmpty() && !task.feed().covers(slice);
        for (Judged judged : batch) {
            Subject subject = new Subject(
                    ordinal,
                    hashOf(judged, slice),
                    slice,
                    judged.key(),
                    judged.source().row().line());
            ordinal = Math.incrementExact(ordinal);
            Entry entry = task.isTracked() ? view.visit(subject.hash()) : null;
            census.count(
                    slice,
                    judged.verdict() instanceof Verdict.Selected selected
                            ? selected.mapped().row()
                            : null);
            if (supersedes) {
                inDelta.add(subject.hash());
            }
            if (hasOwnIdentity() && judged.verdict() instanceof Verdict.Selected selected) {
                identities.add(selected.identity());
            }
            if (!keeper.settled.get(subject.ordinal())) {
                if (supersedes) {
                    keeper.debts.clear(subject.hash());
                }
                decide(subject, judged.source(), judged.verdict(), entry);
            }
        }
    }

    /** In a whole set, a record without a key is known by its place, so that a shorter set shows as removals. */
    private KeyHash hashOf(Judged judged, int slice) {
        if (task.isTracked() && judged.hash() != null) {
            return judged.hash();
        }
        return task.isTracked() && judged.verdict() instanceof Verdict.Selected
                ? KeyHash.of(List.of("place", Integer.toString(slice), Integer.toString(placeInSlice++)))
                : KeyHash.of(List.of("delivery", Long.toString(keeper.sequence), Integer.toString(ordinal)));
    }

    private void planDeparted() {

        String reason = task.topic().isFull() ? "It has left the snapshot" : "It is marked as deleted";
        view.unvisited(task.feed()::covers, entry -> {
            if (entry.presence() != Presence.DISABLED && !failedInThisDelivery.contains(entry.hash())) {
                remove(
                        new Subject(
                                Subject.GONE,
                                entry.hash(),
                                entry.slice(),
                                entry.details().key(),
                                0),
                        entry,
                        reason);
            }
        });
    }

    private boolean hasOwnIdentity() {
        return transfer.handover() == Handover.CHANGES
                && transfer.identityForm() != 0
                && keeper.shape().table().hasKey();
    }

    /** A record that was renamed at the source leaves and comes, and its counterpart must stay. */
    private void spareSharedCounterparts() {
        view.unvisited(slice -> !task.feed().covers(slice), entry -> {
            if (entry.presence().isLive()) {
                identities.add(entry.details().identity());
            }
        });
        try (Spool all = removals) {
            removals = new Spool();
            for (byte[] spooled : all) {
                PlannedChange.Head head = new PlannedChange(keeper.shape(), spooled).head();
                if (identities.contains(head.details().identity())) {
                    keeper.pass(
                            head.subject(),
                            null,
                            RecordOutcome.SKIPPED,
                            "It has dropped out, but another record now has its counterpart",
                            null);
                    keeper.entries.remove(head.subject().hash());
                } else {
                    removals.add(spooled);
                }
            }
        }
    }

    private void plan(Debt debt) {
        boolean superseded = task.isTracked() && (task.feed().covers(debt.slice()) || inDelta.contains(debt.hash()));
        if (superseded || debt.sequence() == keeper.sequence) {
            return;
        }
        Subject subject = new Subject(Subject.OWED, debt.hash(), debt.slice(), debt.key(), 0);
        Entry entry = task.isTracked() ? view.visit(debt.hash()) : null;
        if (debt.record() == null) {
            decide(subject, null, new Verdict.LeftOut("It has dropped out"), entry);
        } else {
            RecordTree source = TreeFormat.decode(debt.record(), keeper.shape(), Shape::source);
            decide(subject, source, judge(source).verdict(), entry);
        }
    }

    private void decide(Subject subject, @Nullable RecordTree source, Verdict verdict, @Nullable Entry entry) {
        if (verdict instanceof Verdict.Selected selected) {
            boolean same = entry != null && entry.fingerprint() == selected.fingerprint();
            if (same && !task.resends() && !transfer.handover().isWhole()) {
                pass(subject, source, RecordOutcome.UNCHANGED, null, entry);
            } else {
                write(subject, requireNonNull(source), selected, entry);
            }
        } else if (verdict instanceof Verdict.LeftOut leftOut) {
            if (entry != null
                    && entry.presence() != Presence.DISABLED
                    && entry.slice() != Entry.IMPORTED
                    && task.removes()) {
                remove(subject, entry, leftOut.reason());
            } else {
                pass(subject, source, RecordOutcome.SKIPPED, leftOut.reason(), entry);
            }
        } else if (verdict instanceof Verdict.Waiting waiting) {
            withhold(subject, requireNonNull(source), entry, Debt.Kind.WAITING, waiting.key(), waiting.reason());
        } else if (verdict instanceof Verdict.Failed failed) {
            withhold(subject, requireNonNull(source), entry, Debt.Kind.FAILED, null, failed.reason());
        }
    }

    private void pass(
            Subject subject,
            @Nullable RecordTree source,
            RecordOutcome outcome,
            @Nullable String reason,
            @Nullable Entry entry) {
        keeper.pass(subject, source, outcome, reason, entry);
        if (entry != null && entry.slice() != subject.slice() && entry.slice() != Entry.IMPORTED) {
            keeper.entries.put(entry.inSlice(subject.slice()));
        }
    }

    private void withhold(
            Subject subject,
            RecordTree source,
            @Nullable Entry entry,
            Debt.Kind kind,
            @Nullable List<String> awaited,
            String reason) {
        pass(subject, source, kind == Debt.Kind.FAILED ? RecordOutcome.FAILED : RecordOutcome.SKIPPED, reason, entry);
        keeper.owe(subject, kind, awaited, reason, TreeFormat.encode(source, keeper.shape(), Shape::source));
        if (entry != null && transfer.handover().isWhole()) {
            // It will be missing from the set, which is as good as removed.
            census.countRemoval(entry);
            keeper.entries.remove(subject.hash());
        }
    }

    private void write(Subject subject, RecordTree source, Verdict.Selected selected, @Nullable Entry entry) {
        Details known = entry == null ? null : entry.details();
        Details details = known == null
                ? Details.of(subject.key(), selected.identity(), transfer.identityForm())
                : known.sentAs(selected.identity(), transfer.identityForm());
        boolean moved = known != null
                && known.identityForm() == transfer.identityForm()
                && !known.identity().equals(selected.identity());
        Change.Kind kind;
        if (entry == null || !transfer.source().hasKey()) {
            kind = transfer.usesMappingExists() && books.isMapped(transfer, KeyHash.of(subject.key()))
                    ? Change.Kind.UPDATE
                    : Change.Kind.CREATE;
        } else {
            kind = entry.presence().isUnsure() ? Change.Kind.UNSURE : Change.Kind.UPDATE;
        }
        String counterpart = details.counterpart() != null || !task.isTracked()
                ? details.counterpart()
                : books.counterpart(transfer, subject.hash()).orElse(null);
        RecordTree mapped = entry != null && entry.presence().needsEnabling()
                ? transfer.enabled(selected.mapped())
                : selected.mapped();
        PlannedChange.Head head = new PlannedChange.Head(
                kind,
                subject,
                selected.fingerprint(),
                details,
                counterpart,
                moved ? requireNonNull(known).identity() : List.of(),
                null,
                failedBefore.contains(subject.hash()));
        writes.add(PlannedChange.encode(keeper.shape(), head, source, mapped, scratch));
        if (entry != null) {
            noteAttempt(
                    entry,
                    subject.slice(),
                    entry.presence() == Presence.PRESENT
                            ? Presence.PRESENT
                            : entry.presence().needsEnabling() ? Presence.MAYBE_DISABLED : Presence.MAYBE_CREATED);
        } else if (task.isTracked()) {
            keeper.entries.put(new Entry(
                    subject.hash(),
                    Entry.NO_FINGERPRINT,
                    subject.slice(),
                    kind == Change.Kind.UPDATE ? Presence.PRESENT : Presence.MAYBE_CREATED,
                    details.encode()));
        }
    }

    private void remove(Subject subject, Entry entry, String reason) {
        Details details = entry.details();
        boolean told = !transfer.handover().isWhole();
        if (told && details.identityForm() != transfer.identityForm()) {
            String why = "It cannot be removed: it was sent under another existingItem, whose values no longer find it";
            keeper.pass(subject, null, RecordOutcome.FAILED, why, entry);
            keeper.entries.remove(subject.hash());
            return;
        }
        if (subject.ordinal() != Subject.OWED) {
            census.countRemoval(entry);
        }
        String counterpart = details.counterpart() == null
                ? books.counterpart(transfer, subject.hash()).orElse(null)
                : details.counterpart();
        PlannedChange.Head head = new PlannedChange.Head(
                task.disables() ? Change.Kind.DISABLE : Change.Kind.DELETE,
                subject,
                Entry.NO_FINGERPRINT,
                details,
                counterpart,
                List.of(),
                reason,
                failedBefore.contains(subject.hash()));
        removals.add(PlannedChange.encode(
                keeper.shape(), head, null, transfer.removal(told ? details.identity() : List.of()), scratch));
        // A whole set that is not written leaves the old one, which the next must be measured against.
        if (told) {
            noteAttempt(entry, subject.slice(), task.disables() ? Presence.MAYBE_DISABLED : Presence.MAYBE_DELETED);
        }
    }

    /** Whatever becomes of the attempt, the ledger no longer claims to know what the target holds of this record. */
    private void noteAttempt(Entry entry, int slice, Presence meanwhile) {
        if (entry.fingerprint() != Entry.NO_FINGERPRINT || entry.slice() != slice || entry.presence() != meanwhile) {
            keeper.entries.put(entry.unconfirmed(slice, meanwhile));
        }
    }
}
