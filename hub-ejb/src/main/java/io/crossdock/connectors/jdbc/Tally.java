package io.crossdock.connectors.jdbc;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Receipt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Watches the receipts of records that take the place of all that a target has. */
final class Tally implements Consumer<Receipt> {
    private @Nullable String firstRefusal;
    private boolean anyTaken;

    @Override
    public void accept(Receipt receipt) {
        if (receipt.result() != Receipt.Result.REFUSED) {
            anyTaken = true;
        } else if (firstRefusal == null) {
            firstRefusal = receipt.reason();
        }
    }

    /** Records that are all refused would empty the target. */
    void failIfAllRefused(Function<String, ConnectorFailure> failure) {
        if (firstRefusal != null && !anyTaken) {
            throw failure.apply("every record was refused, so nothing was replaced. The first: " + firstRefusal);
        }
    }
}
