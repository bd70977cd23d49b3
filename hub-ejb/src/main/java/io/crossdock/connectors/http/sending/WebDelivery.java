package io.crossdock.connectors.http.sending;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.connectors.http.requests.Routes;
import io.crossdock.platform.Problems;
import java.util.List;
import java.util.function.Function;

/** One attempt at a delivery to a web service. */
public final class WebDelivery {
    private final WebService service;
    private final Delivery delivery;
    private final Calls calls;

    public WebDelivery(WebService service, Delivery delivery) {
        this.service = service;
        this.delivery = delivery;
        this.calls = new Calls(service, delivery);
    }

    public void send() {
        if (delivery.loads().isEmpty()) {
            signal();
        }
        List<Routes> routes =
                delivery.loads().stream().map(WebDelivery::routesOf).toList();
        for (int i = 0; i < routes.size(); i++) {
            send(delivery.loads().get(i), routes.get(i), Delivery.Load::writes);
        }
        for (int i = routes.size() - 1; i >= 0; i--) {
            send(delivery.loads().get(i), routes.get(i), Delivery.Load::removals);
        }
    }

    private void send(Delivery.Load load, Routes routes, Function<Delivery.Load, Iterable<Change>> changes) {
        new Pass(load, routes, new Courier(service, delivery.attempt(), calls, load.layout()))
                .send(changes.apply(load));
    }

    private static Routes routesOf(Delivery.Load load) {
        Problems problems = new Problems();
        Routes routes = Routes.of(load.layout(), problems);
        ConnectorFailure.throwIfAny(problems);
        return routes;
    }

    private void signal() {
        Call call = calls.signal();
        service.awaitTurn();
        delivery.attempt().confirm();
        Reply reply = service.send(call);
        if (!reply.isSuccess()) {
            delivery.attempt().keep(service.forInspection(call, reply));
            throw service.failure(reply);
        }
    }
}
