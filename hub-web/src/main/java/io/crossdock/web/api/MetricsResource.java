package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.monitoring.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

@Path("metrics")
@ApplicationScoped
public class MetricsResource {
    @Inject
    Call call;

    @Inject
    Metrics metrics;

    @GET
    @Operation(
            summary = "Give the account's figures in Prometheus's text format",
            needs = Permission.INSPECT,
            gives = Operation.Bytes.class)
    public Response metrics() throws IOException {
        return Response.ok(metrics.of(call.caller()), Metrics.MEDIA_TYPE).build();
    }
}
