package io.crossdock.connectors.http.sending;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.connectors.http.requests.Route;
import org.jspecify.annotations.Nullable;

/** What is to be done about a change. */
sealed interface Step {
    /** Nothing is to be sent. */
    record Settled(Receipt receipt) implements Step {}

    /**
     * A record ready for its request.
     *
     * @param success its result if the service takes it
     * @param matchKey what no other record of its batch may share
     * @param found what a look-up said of it
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Parcel(
            Change change,
            Item item,
            Route route,
            Route.Address address,
            byte[] content,
            @Nullable String matchKey,
            Result success,
            @Nullable Receipt found)
            implements Step {
        /** Keeps what the look-up found, where the reply has nothing newer. */
        Receipt completing(Receipt receipt) {
            if (found == null) {
                return receipt;
            }
            ObjectNode written = found.written() == null
                    ? receipt.written()
                    : found.written().deepCopy();
            if (written != null && found.written() != null && receipt.written() != null) {
                written.setAll(receipt.written());
            }
            return new Receipt(
                    receipt.result(),
                    receipt.reason(),
                    receipt.counterpart() == null ? found.counterpart() : receipt.counterpart(),
                    written,
                    receipt.children());
        }
    }
}
