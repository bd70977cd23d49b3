package io.crossdock.connectors.http.sending;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.http.requests.Routes;
import io.crossdock.connectors.http.sending.Step.Parcel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sends the writes or the removals of one load, and settles each batch whole. */
final class Pass {
    private final Delivery.Load load;
    private final Router router;
    private final Refusals refusals;
    private final Resolver resolver;
    private final Window window;
    private Batch open = new Batch();

    Pass(Delivery.Load load, Routes routes, Courier courier) {
        this.load = load;
        router = new Router(load.layout(), routes);
        refusals = new Refusals(courier.service(), courier.attempt());
        resolver = new Resolver(courier, router, refusals);
        window = new Window(courier, routes.parallelism());
    }

    void send(Iterable<Change> changes) {
        try {
            // Enough changes at a time to keep the window busy with their look-ups.
            for (List<Change> some :
                    Iterables.partition(changes, 4 * router.routes().parallelism())) {
                Map<Integer, Receipt> found = lookUp(some);
                for (int i = 0; i < some.size(); i++) {
                    Change change = some.get(i);
                    Receipt finding = found.get(i);
                    take(change, finding == null ? router.route(change) : router.route(change, finding));
                }
            }
            sendShort();
            refusals.decide();
        } catch (RuntimeException e) {
            window.salvage(e);
            throw e;
        }
    }

    /** What was found, by the change's index. */
    private Map<Integer, Receipt> lookUp(List<Change> changes) {
        if (router.routes().lookup() == null) {
            return Map.of();
        }
        List<Integer> wanted = IntStream.range(0, changes.size())
                .filter(i -> router.wantsLookup(changes.get(i)))
                .boxed()
                .toList();
        if (wanted.isEmpty()) {
            return Map.of();
        }
        Map<Integer, Receipt> found = new HashMap<>();
        for (int index : wanted) {
            Step step = router.lookup(changes.get(index));
            if (step instanceof Parcel parcel) {
                window.send(
                        List.of(parcel),
                        answer -> found.put(
                                index, resolver.resolve(List.of(parcel), answer).get(0)));
            } else if (step instanceof Step.Settled settled) {
                found.put(index, settled.receipt());
            }
        }
        window.drain();
        return found;
    }

    private void take(Change change, Step step) {
        if (step instanceof Step.Settled settled) {
            refusals.settle(() -> load.settle(change, settled.receipt()));
        } else if (step instanceof Parcel parcel) {
            while (!open.offer(parcel)) {
                sendShort();
            }
            if (open.isFull()) {
                sendOpen();
            }
        }
    }

    /**
     * Nothing may overtake a batch that has room left. If it failed and the next were settled, a retry would fill it with
     * other records, under another idempotency key.
     */
    private void sendShort() {
        if (!open.parcels().isEmpty()) {
            sendOpen();
        }
        window.drain();
    }

    private void sendOpen() {
        List<Parcel> batch = open.parcels();
        open = new Batch();
        window.send(batch, answer -> {
            List<Receipt> receipts = resolver.resolve(batch, answer);
            refusals.settle(() -> {
                for (int i = 0; i < batch.size(); i++) {
                    load.settle(batch.get(i).change(), receipts.get(i));
                }
            });
        });
    }
}
