package io.crossdock.events;

/** Why a delivery takes place. */
public enum Purpose {
    /** To pass on a publication. */
    PUBLICATION,
    /** To give a new subscription the topic's state. */
    BACKFILL,
    /** To send what a change of the definitions affects. */
    REFRESH,
    /** To send the topic's state, changed or not. */
    RESEND,
    /** To try the records that are owed. */
    OWED;

    /** {@link #isBuiltUpon} as a condition on an event's row. */
    public static final String BUILT_UPON = "(purpose is null or purpose = 'BACKFILL')";

    /** Whether later changes of a delta topic would be incomplete without it. */
    public boolean isBuiltUpon() {
        return this == PUBLICATION || this == BACKFILL;
    }

    public boolean carriesState() {
        return this == BACKFILL || this == REFRESH || this == RESEND;
    }
}
