package io.crossdock.delivery.transfer;

import static java.util.Objects.requireNonNull;

import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.publishing.store.KeyHash;
import io.crossdock.records.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts records to a plan, before the ledger is asked. Safe on any thread. */
final class Judge {
    private static final Verdict DELETED = new Verdict.LeftOut("It is marked as deleted");

    /** @param hash null for a record without a key */
    record Judged(
            RecordTree source, List<String> key, @Nullable KeyHash hash, Verdict verdict) {}

    record Batch(List<Judged> records, Tally tally) {}

    private final Task task;
    private final Transfer transfer;
    private final Books books;
    private final boolean marksDeletes;

    Judge(Task task, Books books) {
        this.task = task;
        this.transfer = task.transfer();
        this.books = books;
        // A target without a ledger has nothing to remove, and is told of a delete as of any other change.
        this.marksDeletes = task.isTracked() && task.topic().deletedWhen(transfer.source()) != null;
    }

    Batch judge(List<RecordTree> trees) {
        Batch batch = new Batch(
                new ArrayList<>(trees.size()),
                new Tally(transfer.layout().shape().table().fields().size()));
        for (RecordTree tree : trees) {
            Judged judged = judge(tree);
            batch.records().add(judged);
            batch.tally().count(judged.verdict());
        }
        return batch;
    }

    Judged judge(RecordTree tree) {
        Table table = transfer.source();
        List<String> key = table.keyOf(tree.row());
        KeyHash hash = table.hasKey() ? KeyHash.of(key) : null;
        Verdict verdict = marksDeletes && task.topic().isDeleted(table, tree.row())
                ? DELETED
                : transfer.judge(tree, () -> books.isMapped(transfer, requireNonNull(hash)));
        return new Judged(tree, key, hash, verdict);
    }
}
