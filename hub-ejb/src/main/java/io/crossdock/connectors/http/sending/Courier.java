package io.crossdock.connectors.http.sending;

import com.google.common.collect.Lists;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.connectors.http.replies.Remarks;
import io.crossdock.connectors.http.replies.ReplyReader;
import io.crossdock.connectors.http.requests.Route;
import io.crossdock.connectors.http.sending.Step.Parcel;
import io.crossdock.platform.Refusal;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.hc.core5.http.HttpStatus;

/** Takes one batch to the service, and tells what kind of answer it got. */
record Courier(WebService service, Delivery.Attempt attempt, Calls calls, Layout layout) {
    /** The 4xx that speak of credentials, the endpoint or the moment, and never of a record. */
    private static final Set<Integer> OF_THE_SERVICE =
            Set.of(401, 402, 403, 404, 405, 406, 407, 408, 410, 411, 415, 421, 425, 426, 429);

    /** Only the call itself and the reading of its reply leave the delivering thread. */
    CompletableFuture<Answer> start(List<Parcel> batch) {
        Call call = calls.batch(layout, batch);
        service.awaitTurn();
        attempt.confirm();
        return service.inBackground(() -> answer(batch, call));
    }

    Answer send(List<Parcel> batch) {
        return start(batch).join();
    }

    /** The status of a GET. */
    int probe(String path) {
        service.awaitTurn();
        return service.send(Call.get(service.url(path), Call.EXCERPT_BYTES)).status();
    }

    private Answer answer(List<Parcel> batch, Call call) {
        Reply reply;
        try {
            reply = service.send(call);
        } catch (ConnectorFailure e) {
            return new Answer.Failed(e, call, null);
        }
        if (reply.isSuccess()) {
            return read(batch, reply);
        }
        int status = reply.status();
        if ((status == HttpStatus.SC_NOT_FOUND || status == HttpStatus.SC_GONE)
                && hasOwnUrl(batch.get(0).route())) {
            return new Answer.NotFound(reply);
        }
        boolean aboutRecords = status / 100 == 4
                && !OF_THE_SERVICE.contains(status)
                && service.retryAfter(reply).isEmpty();
        return aboutRecords ? new Answer.Refused(reply) : new Answer.Failed(service.failure(reply), call, reply);
    }

    /** A search that finds nothing answers with an empty list, so its 404 is the endpoint's. */
    private static boolean hasOwnUrl(Route route) {
        return route.purpose() == Route.Purpose.LOOKUP
                ? route.path().namesResource()
                : route.path().hasPlaceholders();
    }

    private Answer read(List<Parcel> batch, Reply reply) {
        Route route = batch.get(0).route();
        ReplyReader<?> reader = route.reader();
        Remarks remarks = new Remarks(service::excerpt);
        try {
            if (reader != null && route.purpose() == Route.Purpose.LOOKUP) {
                return new Answer.Accepted(
                        List.of(reader.find(reply, batch.get(0).item())), List.of());
            }
            // A service has nothing to add about a record that exists already.
            if (reader == null
                    || (reply.body().length == 0 && batch.stream().allMatch(Courier::goesToItsCounterpart))) {
                return new Answer.Accepted(
                        Lists.transform(batch, parcel -> Receipt.of(parcel.success(), null)), List.of());
            }
            List<Receipt> receipts = reader.read(
                    reply,
                    Lists.transform(batch, Parcel::item),
                    i -> batch.get(i).success(),
                    remarks);
            return new Answer.Accepted(receipts, remarks.all());
        } catch (Refusal e) {
            String message = "The reply to " + reply.call() + " cannot be read. " + service.excerpt(e.getMessage());
            return new Answer.Failed(new ConnectorFailure(message), reply.call(), reply);
        }
    }

    private static boolean goesToItsCounterpart(Parcel parcel) {
        return parcel.route().purpose() != Route.Purpose.CREATE
                || parcel.route().needsCounterpart();
    }
}
