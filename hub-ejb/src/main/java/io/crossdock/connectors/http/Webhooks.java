package io.crossdock.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.connectors.Connection;
import io.crossdock.platform.Documents;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Map;

/** Sends single documents, such as alerts, through an {@code http} connection and under its guard. */
@ApplicationScoped
public class Webhooks {
    private final HttpPool pool;

    /** For the container's proxy. */
    protected Webhooks() {
        this(new HttpPool());
    }

    @Inject
    Webhooks(HttpPool pool) {
        this.pool = pool;
    }

    /**
     * Posts JSON to the connection's url.
     *
     * @throws ConnectorFailure unless the service answers with a 2xx
     */
    public void post(Connection connection, String json) {
        HttpSettings settings = Documents.bind(connection.settings(), HttpSettings.class);
        WebService service = new WebService(pool, settings, connection.reach());
        service.send("POST", service.url(null), Map.of("Content-Type", "application/json"), json.getBytes(UTF_8));
    }
}
