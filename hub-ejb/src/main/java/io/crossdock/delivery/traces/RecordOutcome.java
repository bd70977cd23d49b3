package io.crossdock.delivery.traces;

public enum RecordOutcome {
    INSERTED,
    UPDATED,
    UNCHANGED,
    SKIPPED,
    DELETED,
    DISABLED,
    FAILED
}
