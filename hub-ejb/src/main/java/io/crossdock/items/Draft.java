package io.crossdock.items;

import org.jspecify.annotations.Nullable;

/** An item in the hands of an {@link ItemWriter}, until its next flush. */
public final class Draft {
    final long id;

    /** Where its row lies, which holds while its side is locked; null if it has none yet. */
    final @Nullable String place;

    long partitionId;
    long revision;
    Values values;
    boolean deleted;

    /** Whether an identifier or the partition has changed. */
    boolean refiled;

    Draft(long id, @Nullable String place, long partitionId, long revision, Values values) {
        this.id = id;
        this.place = place;
        this.partitionId = partitionId;
        this.revision = revision;
        this.values = values;
    }

    public long id() {
        return id;
    }

    public long partitionId() {
        return partitionId;
    }

    public Values values() {
        return values;
    }
}
