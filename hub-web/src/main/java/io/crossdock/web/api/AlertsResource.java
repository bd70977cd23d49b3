package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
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
    @Operation(summary = "List alerts, newest first", needs = Permission.INSPECT, with = "state")
    public Page<Alert> list() {
        return alerts.list(call.caller(), call.query("state", Alert.State.class).orElse(null), call.paging());
    }

    @POST
    @Path("{id}/acknowledge")
    @Operation(summary = "Close an alert", needs = Permission.OPERATE)
    public Alert acknowledge(@PathParam("id") String id) {
        return alerts.acknowledge(call.caller(), id);
    }
}
