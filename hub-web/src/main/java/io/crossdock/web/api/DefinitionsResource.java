package io.crossdock.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path("definitions")
@ApplicationScoped
public class DefinitionsResource {
    @Inject
    Call call;

    @Inject
    Definitions definitions;

    @POST
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Apply definitions, all or nothing",
            needs = Permission.ADMINISTER,
            takes = Operation.Document.class,
            with = "dryRun")
    public Definitions.Applied apply() {
        call.allowOnly("dryRun");
        JsonNode document = call.jsonOrYaml();
        return call.query("dryRun", Boolean.class).orElse(false)
                ? definitions.dryRun(call.caller(), document)
                : definitions.apply(call.caller(), document);
    }

    @GET
    @Operation(summary = "Export all definitions", needs = Permission.INSPECT, gives = Operation.Document.class)
    public Response export() {
        return Answers.document(definitions.export(call.caller()), call);
    }

    @DELETE
    @Path("{section}/{name}")
    @Operation(summary = "Remove a definition that nothing uses", needs = Permission.ADMINISTER)
    public void remove(@PathParam("section") String section, @PathParam("name") String name) {
        definitions.remove(call.caller(), section, name);
    }
}
