package io.crossdock.exchange;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.items.BadItem;
import io.crossdock.items.Values;
import org.jspecify.annotations.Nullable;

/**
 * What the collection did with one suggestion.
 *
 * @param itemId the owner's item, unless it was rejected
 * @param before the values of that item
 * @param was what is put up for review
 */
record Collected(
        Suggestion suggestion,
        Outcome outcome,
        @Nullable Long itemId,
        long partitionId,
        Values before,
        Values after,
        Values was,
        @Nullable BadItem fault) {
    enum Outcome {
        CREATED(SuggestionStatus.ACKNOWLEDGED, "ITEM_CREATED_IN_COLLECT", "No item matched, so one was created"),
        UPDATED(
                SuggestionStatus.ACKNOWLEDGED,
                "ITEM_UPDATED_IN_COLLECT",
                "The matching item took the suggested values"),
        UNCHANGED(
                SuggestionStatus.ACKNOWLEDGED,
                "ITEM_UPDATED_IN_COLLECT",
                "The matching item already had the suggested values"),
        SUGGESTED(SuggestionStatus.RECEIVED, "SUGGESTION_CREATED", "Changes to the matching item wait for review"),
        REJECTED(SuggestionStatus.REJECTED, "", "");

        final SuggestionStatus status;
        final String code;
        final String message;

        Outcome(SuggestionStatus status, String code, String message) {
            this.status = status;
            this.code = code;
            this.message = message;
        }
    }

    static Collected rejected(Suggestion suggestion, BadItem fault) {
        return new Collected(
                suggestion,
                Outcome.REJECTED,
                null,
                suggestion.partitionId(),
                Values.NONE,
                Values.NONE,
                Values.NONE,
                fault);
    }

    Fate fate() {
        return new Fate(outcome.status, code(), requireNonNullElse(itemId, 0L), was, Values.NONE);
    }

    String code() {
        return fault == null ? outcome.code : fault.code().name();
    }

    String message() {
        return fault == null ? outcome.message : fault.getMessage();
    }
}
