package io.crossdock.delivery.traces;

import com.google.common.collect.Multiset;

/** What became of a delivery's records. Each has one outcome for each plan. */
public record DeliveryCounts(
        long inserted, long updated, long unchanged, long skipped, long deleted, long disabled, long failed) {
    public static final DeliveryCounts NONE = new DeliveryCounts(0, 0, 0, 0, 0, 0, 0);

    long of(RecordOutcome outcome) {
        return switch (outcome) {
            case INSERTED -> inserted;
            case UPDATED -> updated;
            case UNCHANGED -> unchanged;
            case SKIPPED -> skipped;
            case DELETED -> deleted;
            case DISABLED -> disabled;
            case FAILED -> failed;
        };
    }

    public DeliveryCounts plus(Multiset<RecordOutcome> more) {
        return new DeliveryCounts(
                inserted + more.count(RecordOutcome.INSERTED),
                updated + more.count(RecordOutcome.UPDATED),
                unchanged + more.count(RecordOutcome.UNCHANGED),
                skipped + more.count(RecordOutcome.SKIPPED),
                deleted + more.count(RecordOutcome.DELETED),
                disabled + more.count(RecordOutcome.DISABLED),
                failed + more.count(RecordOutcome.FAILED));
    }
}
