package io.crossdock.delivery.transfer;

import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Debts;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.LedgerView;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.platform.Pipeline;
import io.crossdock.publishing.state.Feed;
import io.crossdock.publishing.state.KeySet;
import io.crossdock.publishing.store.KeyHash;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through all that one plan has to decide on: the delivery's records, those that have left, and the owed ones. It
 * writes nothing itself: changes go to its {@link Outgoing}, and everything else to the bookkeeper.
 */
final class Planner implements AutoCloseable {
    final Bookkeeper keeper;
    final Census census;
    final Outgoing outgoing;

    private final Task task;
    private final Transfer transfer;
    private final Judge judge;
    private final LedgerView view;
    private final Set<Debt.Kind> owedKinds;
    private final Debts debts;
    private final Executor helpers;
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
        this.judge = new Judge(task, books);
        this.view = books.view(transfer);
        this.debts = debts;
        this.owedKinds = owedKinds;
        this.helpers = helpers;
        this.census = new Census(task, keeper.ledger);
        this.outgoing = new Outgoing(keeper, books, census, failedBefore);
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
        if (hasOwnIdentity() && outgoing.removals.size() > 0) {
            view.unvisited(slice -> !task.feed().covers(slice), entry -> {
                if (entry.presence().isLive()) {
                    identities.add(entry.details().identity());
                }
            });
            outgoing.spare(identities);
        }
    }

    Optional<String> alarm() {
        return task.isTracked() ? census.alarm(view) : Optional.empty();
    }

    @Override
    public void close() {
        outgoing.close();
        keeper.close();
    }

    private void plan(Feed.Portion portion) {
        placeInSlice = 0;
        Pipeline<Judge.Batch> judging = new Pipeline<>(helpers, judged -> decide(portion.slice(), judged));
        // The last batch is judged here, so a small delivery needs no other thread.
        Deque<Trees.Batch> heldBack = new ArrayDeque<>();
        Trees.inBatches(portion.data(), keeper.shape(), batch -> {
            Optional.ofNullable(heldBack.poll()).ifPresent(earlier -> judging.add(() -> judge.judge(earlier.get())));
            heldBack.add(batch);
        });
        heldBack.forEach(last -> judging.addInline(() -> judge.judge(last.get())));
        judging.finish();
    }

    private void decide(int slice, Judge.Batch batch) {
        census.add(slice, batch.tally());
        List<Judge.Judged> records = batch.records();
        KeyHash[] hashes = new KeyHash[records.size()];
        Arrays.setAll(hashes, i -> hashOf(records.get(i), slice, Math.addExact(ordinal, i)));
        @Nullable Entry[] entries = task.isTracked() ? view.visit(hashes) : new Entry[hashes.length];
        boolean supersedes =
                task.isTracked() && !owedKinds.isEmpty() && !task.feed().covers(slice);
        boolean ownIdentity = hasOwnIdentity();
        for (int i = 0; i < hashes.length; i++) {
            Judge.Judged judged = records.get(i);
            Subject subject = new Subject(
                    ordinal++,
                    hashes[i],
                    slice,
                    judged.key(),
                    judged.source().row().line());
            if (supersedes) {
                inDelta.add(subject.hash());
            }
            if (ownIdentity && judged.verdict() instanceof Verdict.Selected selected) {
                identities.add(selected.identity());
            }
            if (!keeper.settled.get(subject.ordinal())) {
                if (supersedes) {
                    keeper.debts.clear(subject.hash());
                }
                outgoing.decide(subject, judged.source(), judged.verdict(), entries[i]);
            }
        }
    }

    /** In a whole set, a record without a key is known by its place, so that a shorter set shows as removals. */
    private KeyHash hashOf(Judge.Judged judged, int slice, int ownOrdinal) {
        if (task.isTracked() && judged.hash() != null) {
            return judged.hash();
        }
        return task.isTracked() && judged.verdict() instanceof Verdict.Selected
                ? KeyHash.of(List.of("place", Integer.toString(slice), Integer.toString(placeInSlice++)))
                : KeyHash.of(List.of("delivery", Long.toString(keeper.sequence), Integer.toString(ownOrdinal)));
    }

    private void planDeparted() {
        String reason = task.topic().isFull() ? "It has left the snapshot" : "It is marked as deleted";
        view.unvisited(task.feed()::covers, entry -> {
            if (entry.presence() != Presence.DISABLED && !failedInThisDelivery.contains(entry.hash())) {
                outgoing.remove(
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

    private void plan(Debt debt) {
        boolean superseded = task.isTracked() && (task.feed().covers(debt.slice()) || inDelta.contains(debt.hash()));
        if (superseded || debt.sequence() == keeper.sequence) {
            return;
        }
        Subject subject = new Subject(Subject.OWED, debt.hash(), debt.slice(), debt.key(), 0);
        Entry entry = task.isTracked() ? view.visit(debt.hash())[0] : null;
        if (debt.record() == null) {
            outgoing.decide(subject, null, new Verdict.LeftOut("It has dropped out"), entry);
        } else {
            RecordTree source = TreeFormat.decode(debt.record(), keeper.shape(), Shape::source);
            outgoing.decide(subject, source, judge.judge(source).verdict(), entry);
        }
    }
}
