package io.crossdock.exchange;

import io.crossdock.items.ItemField;
import io.crossdock.items.Values;
import org.jspecify.annotations.Nullable;

/**
 * One item as its supplier sent it.
 *
 * @param previous the suggestion that was last made of the same item, or 0
 * @param values as a change: the empty text marks a value that the supplier deleted
 */
record Suggestion(long id, long sideId, long sourceItem, long partitionId, long previous, Values values, Fate fate) {
    SuggestionStatus status() {
        return fate.status();
    }

    long itemId() {
        return fate.itemId();
    }

    Values was() {
        return fate.was();
    }

    long sendingId() {
        return id / Sending.SPAN;
    }

    @Nullable
    Decision decision(ItemField field) {
        return fate.decisions().has(field) ? Decision.valueOf(fate.decisions().text(field)) : null;
    }

    boolean awaits(ItemField field) {
        return status() == SuggestionStatus.RECEIVED
                && was().has(field)
                && !fate.decisions().has(field);
    }

    /** Whether the owner's value has become a third one since the collection. */
    boolean conflicts(ItemField field, Values current) {
        return awaits(field)
                && !field.agree(was().text(field), current.text(field))
                && !field.agree(values.text(field), current.text(field));
    }
}
