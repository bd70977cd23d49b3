package io.crossdock.delivery.transfer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.ledger.Debt;
import io.crossdock.delivery.ledger.DebtChanges;
import io.crossdock.delivery.ledger.Details;
import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.Ledger;
import io.crossdock.delivery.ledger.LedgerChanges;
import io.crossdock.delivery.ledger.Presence;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Tracer;
import io.crossdock.plans.RecordTree;
import io.crossdock.platform.Json;
import io.crossdock.platform.Texts;
import io.crossdock.publishing.store.KeyHash;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what one plan's outcomes mean for its ledger, its debts, its traces and the attempt's progress. */
final class Bookkeeper implements AutoCloseable {
    final Task task;
    final Ledger ledger;
    final long sequence;

    /** The ordinals that have their outcome. */
    final BitSet settled;

    LedgerChanges entries = new LedgerChanges();
    DebtChanges debts = new DebtChanges();

    private final Tracer tracer;
    private final boolean announces;

    Bookkeeper(Task task, Books books, long sequence, BitSet settled, Tracer tracer) {
        this.task = task;
        this.ledger = books.ledger(task.transfer());
        this.sequence = sequence;
        this.settled = settled;
        this.tracer = tracer;
        this.announces = books.mayWait();
    }

    Shape shape() {
        return task.transfer().layout().shape();
    }

    /** For a record that is not sent. Those nested in it share its outcome. */
    void pass(
            Subject subject,
            @Nullable RecordTree source,
            RecordOutcome outcome,
            @Nullable String reason,
            @Nullable Entry entry) {
        Details details = entry == null || entry.hasOnlyKey() ? null : entry.details();
        conclude(
                subject,
                outcome,
                reason,
                details == null ? null : details.counterpart(),
                details == null ? null : details.written());
        if (source != null && !shape().children().isEmpty()) {
            passNested(shape(), source, outcome, reason, details == null ? Map.of() : details.nested());
        }
    }

    void owe(Subject subject, Debt.Kind kind, @Nullable List<String> awaited, String reason, byte @Nullable [] source) {
        debts.incur(new Debt(
                subject.hash(),
                kind,
                subject.slice(),
                sequence,
                awaited == null ? null : KeyHash.of(awaited).high(),
                subject.key(),
                reason,
                source));
    }

    /** Takes a target's word on a change. */
    void settle(PlannedChange change, Receipt receipt, UnaryOperator<String> redaction) {
        PlannedChange.Head head = change.head();
        Subject subject = head.subject();
        String reason = receipt.reason() == null ? head.reason() : Texts.storable(redaction.apply(receipt.reason()));
        Details details = answered(change, receipt, reason, redaction);
        Optional<String> nestedFailure = firstFailure(receipt.children())
                .map(why -> Texts.storable(redaction.apply("A nested record failed: " + why)));
        RecordOutcome outcome = outcomeOf(receipt);
        conclude(
                subject,
                outcome,
                reason,
                details.counterpart() == null ? head.counterpart() : details.counterpart(),
                details.written());

        switch (receipt.result()) {
            case INSERTED, UPDATED -> {
                keep(
                        subject,
                        nestedFailure.isPresent() ? Entry.NO_FINGERPRINT : head.fingerprint(),
                        Presence.PRESENT,
                        details);
                nestedFailure.ifPresent(why -> owe(subject, Debt.Kind.FAILED, null, why, change.source()));
                if (announces) {
                    debts.announce(subject.hash());
                }
            }
            case REMOVED -> {
                if (head.kind() == Change.Kind.DISABLE) {
                    keep(subject, Entry.NO_FINGERPRINT, Presence.DISABLED, details);
                } else {
                    forget(subject);
                }
            }
            case MISSING -> {
                forget(subject);
                if (!change.isRemoval()) {
                    owe(subject, Debt.Kind.MISSING, null, String.valueOf(reason), change.source());
                }
            }
            case REFUSED, UNANSWERED -> {
                // The entry has been without a fingerprint since the attempt began, and stays so.
                if (receipt.result() == Receipt.Result.REFUSED
                        && (head.kind() == Change.Kind.CREATE
                                || task.transfer().handover().isWhole())) {
                    forget(subject);
                }
                owe(subject, Debt.Kind.FAILED, null, String.valueOf(reason), change.source());
            }
        }
    }

    /** Starts on the next batch, once these are written. */
    void forgetEntries() {
        entries.close();
        entries = new LedgerChanges();
    }

    void forgetDebts() {
        debts.close();
        debts = new DebtChanges();
    }

    @Override
    public void close() {
        entries.close();
        debts.close();
    }

    private void conclude(
            Subject subject,
            RecordOutcome outcome,
            @Nullable String reason,
            @Nullable String counterpart,
            @Nullable String written) {
        if (subject.ordinal() >= 0) {
            settled.set(subject.ordinal());
        } else if (subject.ordinal() == Subject.OWED) {
            debts.clear(subject.hash());
        }
        trace(shape(), subject.key(), subject.line(), outcome, reason, counterpart, written);
    }

    private void keep(Subject subject, long fingerprint, Presence presence, Details details) {
        if (task.isTracked()) {
            entries.put(new Entry(subject.hash(), fingerprint, subject.slice(), presence, details.encode()));
        }
    }

    private void forget(Subject subject) {
        if (task.isTracked()) {
            entries.remove(subject.hash());
        }
    }

    /** The record's details with what the target gave back. Traces the nested records on the way. */
    private Details answered(
            PlannedChange change, Receipt receipt, @Nullable String reason, UnaryOperator<String> redaction) {
        Details sent = change.head().details();
        Map<String, String> nested = Map.of();
        if (!shape().children().isEmpty() && !change.isRemoval()) {
            nested = new HashMap<>();
            settleNested(shape(), change.item(), receipt, reason, redaction, nested);
        }
        if (receipt.counterpart() == null && receipt.written() == null && nested.equals(sent.nested())) {
            return sent;
        }
        return new Details(
                sent.key(),
                sent.identity(),
                sent.identityForm(),
                receipt.counterpart() == null ? sent.counterpart() : receipt.counterpart(),
                receipt.written() == null ? sent.written() : merged(sent.written(), receipt.written()),
                nested);
    }

    private void settleNested(
            Shape shape,
            Item item,
            Receipt receipt,
            @Nullable String reason,
            UnaryOperator<String> redaction,
            Map<String, String> counterparts) {
        for (int table = 0; table < shape.children().size(); table++) {
            Shape child = shape.children().get(table);
            for (int i = 0; i < item.children().get(table).size(); i++) {
                Item nested = item.children().get(table).get(i);
                Receipt own = receipt.children().isEmpty()
                        ? Receipt.of(receipt.result(), null)
                        : receipt.children().get(table).get(i);
                String why = own.reason() == null
                        ? (own.result() == receipt.result() ? reason : null)
                        : Texts.storable(redaction.apply(own.reason()));
                String counterpart = own.counterpart() == null ? nested.counterpart() : own.counterpart();
                if (counterpart != null && !nested.key().isEmpty()) {
                    counterparts.put(Details.nestedKey(child.source().name(), nested.key()), counterpart);
                }
                trace(
                        child,
                        nested.key(),
                        nested.row().line(),
                        outcomeOf(own),
                        why,
                        counterpart,
                        own.written() == null ? null : own.written().toString());
                settleNested(child, nested, own, why, redaction, counterparts);
            }
        }
    }

    private void passNested(
            Shape shape,
            RecordTree tree,
            RecordOutcome outcome,
            @Nullable String reason,
            Map<String, String> counterparts) {
        for (Shape child : shape.children()) {
            for (RecordTree nested : tree.childrenIn(child)) {
                List<String> key = child.source().keyOf(nested.row());
                trace(
                        child,
                        key,
                        nested.row().line(),
                        outcome,
                        reason,
                        counterparts.isEmpty()
                                ? null
                                : counterparts.get(
                                        Details.nestedKey(child.source().name(), key)),
                        null);
                passNested(child, nested, outcome, reason, counterparts);
            }
        }
    }

    private void trace(
            Shape shape,
            List<String> key,
            long line,
            RecordOutcome outcome,
            @Nullable String reason,
            @Nullable String counterpart,
            @Nullable String written) {
        tracer.trace(
                task.topic(),
                new Trace(
                        task.transfer().name(),
                        shape.source().name(),
                        key,
                        line,
                        outcome,
                        reason,
                        counterpart,
                        written));
    }

    private RecordOutcome outcomeOf(Receipt receipt) {
        return switch (receipt.result()) {
            case INSERTED -> RecordOutcome.INSERTED;
            case UPDATED -> RecordOutcome.UPDATED;
            case REMOVED -> task.disables() ? RecordOutcome.DISABLED : RecordOutcome.DELETED;
            case MISSING -> RecordOutcome.SKIPPED;
            case REFUSED, UNANSWERED -> RecordOutcome.FAILED;
        };
    }

    private Optional<String> firstFailure(List<List<Receipt>> receipts) {
        return receipts.isEmpty()
                ? Optional.empty()
                : receipts.stream()
                        .flatMap(List::stream)
                        .flatMap(receipt -> outcomeOf(receipt) == RecordOutcome.FAILED
                                ? Stream.of(String.valueOf(receipt.reason()))
                                : firstFailure(receipt.children()).stream())
                        .findFirst();
    }

    private static String merged(@Nullable String earlier, ObjectNode later) {
        return (earlier == null ? later : Json.read(earlier, ObjectNode.class).setAll(later)).toString();
    }
}
