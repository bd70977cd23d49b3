package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.messaging.DeadLetters;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path("dead-letters")
@ApplicationScoped
public class DeadLettersResource {
    @Inject
    Call call;

    @Inject
    DeadLetters letters;

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List the messages that the hub could not use", needs = Permission.INSPECT)
    public Page<DeadLetters.DeadLetter> list() {
        return letters.list(call.caller(), call.paging());
    }

    @GET
    @Path("{id}/body")
    @Operation(summary = "Download a dead letter's body", needs = Permission.INSPECT, gives = Operation.Bytes.class)
    public Response body(@PathParam("id") String id) {
        return Response.ok(letters.body(call.caller(), id), MediaType.APPLICATION_OCTET_STREAM)
                .build();
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Remove a dead letter", needs = Permission.OPERATE)
    public void remove(@PathParam("id") String id) {
        letters.remove(call.caller(), id);
    }
}
