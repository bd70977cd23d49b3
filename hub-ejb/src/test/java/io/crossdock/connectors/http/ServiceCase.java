package io.crossdock.connectors.http;

import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.plan;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Subscriber;
import io.crossdock.connectors.TestChange;
import io.crossdock.connectors.TestLoad;
import io.crossdock.connectors.http.TestService.Request;
import io.crossdock.connectors.http.TestService.Response;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** A test of deliveries to a {@link TestService}. */
abstract class ServiceCase {
    static final String KEYED =
            "'response': {'initialPath': 'results', 'key': {'sku': 'code'}, 'fields': {'counterpart': 'id'}, 'failedWhen': 'response.ok == false'}";

    final TestService service = new TestService();
    final Subscriber subscriber = new Subscriber();
    /** The connection's keys besides its url. */
    String connection = "";

    @AfterEach
    void stop() {
        service.close();
    }

    void answer(int status, String body) {
        answer(request -> new Response(status, body));
    }

    void answer(Function<Request, Response> responder) {
        service.responder = responder;
    }

    TestLoad deliver(String planKeys, Change... changes) {
        return deliver(TestLoad.of(plan(planKeys), changes));
    }

    TestLoad deliver(TestLoad load) {
        service.connector.deliver(TestService.settings(service.url(), connection), MAIN, subscriber.delivery(1, load));
        return load;
    }

    static TestChange item(String sku) {
        return TestChange.insert(sku, "Mug", "1");
    }

    /** Creates K1, K2 and so on. */
    static Change[] items(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(i -> item("K" + i)).toArray(Change[]::new);
    }

    /** What is left of a load for the next attempt. */
    static TestLoad unsettled(TestLoad load) {
        List<Change> settled = Lists.transform(load.settled(), TestLoad.Settled::change);
        return new TestLoad(
                load.layout(),
                Lists.newArrayList(Iterables.filter(load.writes(), change -> !settled.contains(change))),
                List.of());
    }
}
