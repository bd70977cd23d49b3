package io.crossdock.web.api;

import io.crossdock.monitoring.Alert;
import io.crossdock.monitoring.Alerts;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("alerts")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class AlertsResource {
    @Inject
    Call call;

    @Inject
    Alerts alerts;

    @GET
    public Page<Alert> list() {
        return alerts.list(call.caller(), call.query("state", Alert.State.class).orElse(null), call.paging());
    }

    @POST
    @Path("{id}/acknowledge")
    public Alert acknowledge(@PathParam("id") String id) {
        return alerts.acknowledge(call.caller(), id);
    }
}
