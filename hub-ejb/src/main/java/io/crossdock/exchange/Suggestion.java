package io.crossdock.exchange;

import io.crossdock.items.ItemField;
import io.crossdock.items.Values;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * One item as its supplier sent it.
 *
 * @param place where its row lies, which holds while its table is locked
 * @param itemId the owner's item, or 0
 * @param values as a change: the empty text marks a value that the supplier deleted
 * @param was for each field under review, what the owner had when it was collected
 */
record Suggestion(
        long id,
        String place,
        long sideId,
        long sourceItem,
        long partitionId,
        long itemId,
        SuggestionStatus status,
        @Nullable String code,
        Values values,
        Values was,
        Values decisions) {
    static final String ALL =
            "select ctid::text, id, side_id, source_item, partition_id, item_id, status, code, vals, was, decisions from suggestion ";

    static Suggestion of(ResultSet row) throws SQLException {
        return new Suggestion(
                row.getLong(2),
                row.getString(1),
                row.getLong(3),
                row.getLong(4),
                row.getLong(5),
                row.getLong(6),
                SuggestionStatus.valueOf(row.getString(7)),
                row.getString(8),
                Values.of(row, "vals"),
                Values.of(row, "was"),
                Values.of(row, "decisions"));
    }

    long sendingId() {
        return id / Sending.SPAN;
    }

    @Nullable
    Decision decision(ItemField field) {
        return decisions.has(field) ? Decision.valueOf(decisions.text(field)) : null;
    }

    boolean awaits(ItemField field) {
        return status == SuggestionStatus.RECEIVED && was.has(field) && !decisions.has(field);
    }

    /** Whether the owner's value has become a third one since the collection. */
    boolean conflicts(ItemField field, Values current) {
        return awaits(field)
                && !field.agree(was.text(field), current.text(field))
                && !field.agree(values.text(field), current.text(field));
    }
}
