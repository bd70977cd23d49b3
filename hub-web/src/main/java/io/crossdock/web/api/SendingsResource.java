package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.exchange.Sendings;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("sendings")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class SendingsResource {
    @Inject
    Call call;

    @Inject
    Sendings sendings;

    @GET
    @Operation(summary = "List what the account sent and was sent", needs = Permission.INSPECT)
    public Page<Sendings.SendingView> list() {
        return sendings.list(call.caller(), call.paging());
    }
}
