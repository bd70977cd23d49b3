package io.crossdock.exchange;

/** Stored by position, so a new one goes last. */
public enum SuggestionStatus {
    /** It waits to be collected. */
    SENT,
    /** It waits for review. */
    RECEIVED,
    /** It could not be collected, and a comment says why. */
    REJECTED,
    /** At least part of it was applied, or it changed nothing. */
    ACKNOWLEDGED,
    /** The owner refused all of it. */
    DECLINED,
    /** Its supplier sent the item again while it was open. */
    SUPERSEDED;

    @SuppressWarnings("EnumOrdinal")
    int bit() {
        return 1 << ordinal();
    }
}
