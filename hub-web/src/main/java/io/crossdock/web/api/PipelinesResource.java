package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.jobs.Pipelines;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("pipelines")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class PipelinesResource {
    @Inject
    Call call;

    @Inject
    Pipelines pipelines;

    @GET
    @Operation(summary = "List the pipelines with their queues", needs = Permission.INSPECT)
    public Page<Pipelines.View> list() {
        return Page.whole(pipelines.list(call.caller()));
    }
}
