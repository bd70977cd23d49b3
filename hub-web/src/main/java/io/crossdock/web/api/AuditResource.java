package io.crossdock.web.api;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("audit")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class AuditResource {
    @Inject
    Call call;

    @Inject
    Audit audit;

    @GET
    @Operation(
            summary = "List who changed what, newest first",
            needs = Permission.ADMINISTER,
            with = {"by", "kind", "subject"})
    public Page<Audit.Entry> list() {
        Audit.Filter filter = new Audit.Filter(
                call.query("by"), call.query("kind", Audit.Kind.class).orElse(null), call.query("subject"));
        return audit.list(call.caller(), filter, call.paging());
    }
}
