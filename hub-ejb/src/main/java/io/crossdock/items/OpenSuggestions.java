package io.crossdock.items;

/** What a table's definition must know of the suggestions for it. */
public interface OpenSuggestions {
    /** Whether one that is still to be collected or reviewed has a value for the field. */
    boolean holdValues(long tableId, ItemField field);

    boolean waitForCollection(long tableId);

    /** The table is about to go. */
    void forget(long tableId);
}
