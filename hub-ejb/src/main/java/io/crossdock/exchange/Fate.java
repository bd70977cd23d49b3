package io.crossdock.exchange;

import io.crossdock.items.Values;
import io.crossdock.publishing.store.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has become of a suggestion so far.
 *
 * @param code the log code of its collection
 * @param itemId the owner's item, or 0
 * @param was for each field under review, what the owner had when it was collected
 */
record Fate(SuggestionStatus status, @Nullable String code, long itemId, Values was, Values decisions) {
    static final Fate SENT = new Fate(SuggestionStatus.SENT, null, 0, Values.NONE, Values.NONE);

    private static final List<SuggestionStatus> STATUSES = List.of(SuggestionStatus.values());

    static Fate readFrom(Bytes bytes) {
        return new Fate(
                STATUSES.get(bytes.readInt()),
                bytes.readValue(),
                bytes.readNumber(),
                Values.readFrom(bytes),
                Values.readFrom(bytes));
    }

    @SuppressWarnings("EnumOrdinal") // The enum says that its order is stored.
    void writeTo(Bytes bytes) {
        bytes.writeNumber(status.ordinal());
        bytes.writeValue(code);
        bytes.writeNumber(itemId);
        was.writeTo(bytes);
        decisions.writeTo(bytes);
    }

    boolean isOpen() {
        return status == SuggestionStatus.SENT || status == SuggestionStatus.RECEIVED;
    }

    Fate superseded() {
        return isOpen() ? decided(SuggestionStatus.SUPERSEDED, decisions) : this;
    }

    Fate decided(SuggestionStatus next, Values allDecisions) {
        return new Fate(next, code, itemId, was, allDecisions);
    }
}
