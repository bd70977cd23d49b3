package io.crossdock.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.Starts;
import io.crossdock.jobs.tasks.Tasks;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletionStage;

@Path("tasks")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class TasksResource {
    @Inject
    Call call;

    @Inject
    Tasks tasks;

    @Inject
    Starts starts;

    @Inject
    ExecutionViews executions;

    @GET
    @Operation(summary = "List the names of the job tasks", needs = Permission.READ)
    public Page<String> list() {
        return Page.whole(tasks.names());
    }

    @POST
    @Path("{name}")
    @Operation(
            summary = "Run one task, and answer when it has ended",
            needs = Permission.OPERATE,
            takes = ObjectNode.class)
    public CompletionStage<ExecutionView> run(@PathParam("name") String name) {
        JsonNode input = Documents.parse(call.document());
        Caller actor = starts.actor(call.caller(), input);
        return executions.whenEnded(actor, Long.toString(starts.task(actor, name, input, null)));
    }
}
