package io.crossdock.connectors.http.sending;

import com.google.common.collect.Lists;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.connectors.http.requests.Route;
import io.crossdock.connectors.http.sending.Step.Parcel;
import io.crossdock.platform.Pause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hc.core5.http.HttpStatus;

/** Follows an answer up, with further requests if need be, until each record of its batch has a receipt. */
final class Resolver {
    /** Waiting this long costs less than a failed attempt. */
    private static final Duration SHORT_WAIT = Duration.ofSeconds(5);

    private static final int MOST_WAITS = 3;

    private final Courier courier;
    private final WebService service;
    private final Delivery.Attempt attempt;
    private final Router router;
    private final Refusals refusals;
    private final Endpoints endpoints;

    Resolver(Courier courier, Router router, Refusals refusals) {
        this.courier = courier;
        this.service = courier.service();
        this.attempt = courier.attempt();
        this.router = router;
        this.refusals = refusals;
        this.endpoints = new Endpoints(courier);
    }

    /** @throws ConnectorFailure if the attempt is to fail */
    List<Receipt> resolve(List<Parcel> batch, Answer first) {
        Answer answer = patiently(batch, first);
        if (answer instanceof Answer.Failed failed) {
            attempt.keep(service.forInspection(failed.call(), failed.reply()));
            throw failed.failure();
        }
        if (answer instanceof Answer.Accepted accepted) {
            return accept(batch, accepted);
        }
        Parcel only = batch.get(0);
        if (answer instanceof Answer.NotFound notFound) {
            return List.of(notFound(only, notFound.reply()));
        }
        if (batch.size() == 1) {
            return List.of(refuse(only, ((Answer.Refused) answer).reply(), ""));
        }
        List<Receipt> receipts = new ArrayList<>();
        for (List<Parcel> half : Lists.partition(batch, (batch.size() + 1) / 2)) {
            receipts.addAll(resolve(half, courier.send(half)));
        }
        return receipts;
    }

    private Answer patiently(List<Parcel> batch, Answer first) {
        Answer answer = first;
        for (int waits = 0; waits < MOST_WAITS; waits++) {
            Optional<Duration> wait = answer instanceof Answer.Failed failed
                            && failed.reply() != null
                            && failed.reply().status() == HttpStatus.SC_TOO_MANY_REQUESTS
                    ? service.retryAfter(failed.reply())
                    : Optional.empty();
            if (wait.isEmpty() || wait.get().compareTo(SHORT_WAIT) > 0) {
                break;
            }
            Pause.of(wait.get());
            answer = courier.send(batch);
        }
        return answer;
    }

    private List<Receipt> accept(List<Parcel> batch, Answer.Accepted accepted) {
        Route route = batch.get(0).route();
        if (route.purpose() != Route.Purpose.LOOKUP) {
            refusals.blameRecords();
            endpoints.answered(route);
        }
        accepted.remarks().forEach(attempt::report);
        return IntStream.range(0, batch.size())
                .mapToObj(i -> batch.get(i).completing(accepted.receipts().get(i)))
                .toList();
    }

    private Receipt refuse(Parcel parcel, Reply reply, String hint) {
        attempt.keep(service.forInspection(reply.call(), reply));
        refusals.refused(parcel.change(), reply);
        return parcel.completing(Receipt.of(Result.REFUSED, hint + service.describe(reply)));
    }

    /** A mistaken path answers 404 for every record, and must not have them all created again or forgotten. */
    private Receipt notFound(Parcel parcel, Reply reply) {
        if (parcel.route().purpose() == Route.Purpose.LOOKUP) {
            return Receipt.of(Result.MISSING, null);
        }
        if (parcel.success() == Result.REMOVED) {
            return isGone(parcel, reply) || isUnknownToLookup(parcel)
                    ? Receipt.of(Result.REMOVED, "It was not there: " + service.describe(reply))
                    : refuse(parcel, reply, "Not counted as removed, as the path may be wrong. ");
        }
        if (parcel.success() == Result.INSERTED || parcel.found() != null) {
            return refuse(parcel, reply, "");
        }
        Change change = parcel.change();
        if (router.routes().lookup() != null) {
            return take(router.route(change, take(router.lookup(change))));
        }
        return isGone(parcel, reply)
                ? take(router.absent(change))
                : refuse(parcel, reply, "Not created again, as the path may be wrong; a look-up would tell. ");
    }

    private boolean isGone(Parcel parcel, Reply reply) {
        return reply.status() == HttpStatus.SC_GONE || endpoints.lacksOnly(parcel);
    }

    private boolean isUnknownToLookup(Parcel parcel) {
        return router.routes().lookup() != null
                && take(router.lookup(parcel.change())).result() == Result.MISSING;
    }

    private Receipt take(Step step) {
        if (step instanceof Parcel parcel) {
            return resolve(List.of(parcel), courier.send(List.of(parcel))).get(0);
        }
        return ((Step.Settled) step).receipt();
    }
}
