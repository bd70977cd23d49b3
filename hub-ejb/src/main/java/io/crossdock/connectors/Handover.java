package io.crossdock.connectors;

/** What a plan's target is given. */
public enum Handover {
    /** The records that it lacks or has in another form, and the removals. */
    CHANGES,
    /** Every selected record of the delivery, with no memory of earlier ones and no removals. */
    APPEND,
    /** Every selected record of the delivery's snapshots. What is missing counts as removed. */
    SNAPSHOT,
    /** Every selected record of the whole topic, in place of all that it has. */
    STATE;

    public boolean isWhole() {
        return this == SNAPSHOT || this == STATE;
    }
}
