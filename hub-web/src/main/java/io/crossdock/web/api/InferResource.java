package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.platform.Json;
import io.crossdock.publishing.Proposals;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

@Path("infer")
@ApplicationScoped
public class InferResource {
    @Inject
    Call call;

    @Inject
    Proposals proposals;

    @POST
    @Operation(
            summary = "Propose a topic for a sample",
            needs = Permission.READ,
            takes = Operation.Records.class,
            gives = Operation.Document.class,
            with = "table")
    public Response infer() {
        return Answers.document(Json.MAPPER.valueToTree(proposals.from(call.caller(), call.upload())), call);
    }
}
