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

    public boolean carriesState() {
        return this == BACKFILL || this == REFRESH || this == RESEND;
    }
}
