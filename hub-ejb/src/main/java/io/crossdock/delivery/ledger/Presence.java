package io.crossdock.delivery.ledger;

import java.util.List;

/** What is known of a counterpart. The order is stored. */
public enum Presence {
    PRESENT,
    /** An attempt may have created it. */
    MAYBE_CREATED,
    MAYBE_DELETED,
    MAYBE_DISABLED,
    DISABLED;

    private static final List<Presence> ALL = List.of(values());

    static Presence of(int ordinal) {
        return ALL.get(ordinal);
    }

    /** Whether a removal would be news: it may be in the target, and nobody has set out to remove it. */
    public boolean isLive() {
        return this == PRESENT || this == MAYBE_CREATED;
    }

    public boolean isUnsure() {
        return this == MAYBE_CREATED || this == MAYBE_DELETED;
    }

    public boolean needsEnabling() {
        return this == DISABLED || this == MAYBE_DISABLED;
    }
}
