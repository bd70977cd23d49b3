package io.crossdock.delivery.transfer;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.Details;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.publishing.state.KeySet;
import io.crossdock.publishing.store.KeyHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides on each record by its plan's verdict and its ledger entry, and gathers what is to be sent. */
final class Outgoing implements AutoCloseable {
    final Changes writes;
    Changes removals;

    private final Bookkeeper keeper;
    private final Task task;
    private final Transfer transfer;
    private final Books books;
    private final Census census;
    private final KeySet failedBefore;

    Outgoing(Bookkeeper keeper, Books books, Census census, KeySet failedBefore) {
        this.keeper = keeper;
        this.task = keeper.task;
        this.transfer = task.transfer();
        this.books = books;
        this.census = census;
        this.failedBefore = failedBefore;
        this.writes = new Changes(keeper.shape());
        this.removals = new Changes(keeper.shape());
    }

    /** A record that was renamed at the source leaves and comes, and its counterpart must stay. */
    void spare(KeySet identitiesInUse) {
        try (Changes all = removals) {
            removals = new Changes(keeper.shape());
            for (PlannedChange removal : all) {
                PlannedChange.Head head = removal.head();
                if (identitiesInUse.contains(head.details().identity())) {
                    keeper.pass(
                            head.subject(),
                            null,
                            RecordOutcome.SKIPPED,
                            "It has dropped out, but another record now has its counterpart",
                            null);
                    keeper.entries.remove(head.subject().hash());
                } else {
                    removals.add(head, null, RecordTree.of(removal.item().row()));
                }
            }
        }
    }

    @Override
    public void close() {
        writes.close();
        removals.close();
    }

    void decide(Subject subject, @Nullable RecordTree source, Verdict verdict, @Nullable Entry entry) {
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
        writes.add(head, source, mapped);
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

    void remove(Subject subject, Entry entry, String reason) {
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
        removals.add(head, null, transfer.removal(told ? details.identity() : List.of()));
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
