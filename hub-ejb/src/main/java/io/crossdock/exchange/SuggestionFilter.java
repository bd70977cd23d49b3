package io.crossdock.exchange;

import org.jspecify.annotations.Nullable;

/**
 * @param table as the caller names it
 * @param item one of the caller's own: for a supplier all that was sent of it, for the owner what waits for review
 */
public record SuggestionFilter(
        @Nullable String table,
        @Nullable String supplier,
        @Nullable String sending,
        @Nullable String item,
        @Nullable SuggestionStatus status) {}
