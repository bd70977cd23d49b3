package io.crossdock.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.connectors.Connection;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.HttpSettings;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.connectors.http.client.WebServices;
import io.crossdock.platform.Documents;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.UUID;

/** Sends single documents, such as alerts, through an {@code http} connection and under its guard. */
@ApplicationScoped
public class Webhooks {
    private final WebServices services;

    /** For the container's proxy. */
    protected Webhooks() {
        this(new WebServices());
    }

    @Inject
    Webhooks(WebServices services) {
        this.services = services;
    }

    /**
     * Posts JSON to the connection's url. The same document always has the same idempotency key.
     *
     * @throws ConnectorFailure unless the service answers with a 2xx
     */
    public void post(Connection connection, String json) {
        WebService service =
                services.open(Documents.bind(connection.settings(), HttpSettings.class), connection.reach());
        byte[] body = json.getBytes(UTF_8);
        Map<String, String> headers = Map.of(
                "Content-Type",
                "application/json",
                Call.IDEMPOTENCY_KEY,
                UUID.nameUUIDFromBytes(body).toString());
        service.demand(new Call("POST", service.url(null), headers, body, Call.EXCERPT_BYTES));
    }
}
