package io.crossdock.connectors.http.sending;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.Reply;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of one request. */
sealed interface Answer {
    /** @param receipts one for each record, in their order */
    record Accepted(List<Receipt> receipts, List<String> remarks) implements Answer {}

    /** The service turned the request down, possibly for the sake of one record in it. */
    record Refused(Reply reply) implements Answer {}

    /** There is nothing at a record's own URL. */
    record NotFound(Reply reply) implements Answer {}

    /** No record is to blame. */
    record Failed(
            ConnectorFailure failure, Call call, @Nullable Reply reply) implements Answer {}
}
