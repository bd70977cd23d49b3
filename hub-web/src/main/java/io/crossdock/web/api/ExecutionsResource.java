package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.jobs.ExecutionActions;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

@Path("executions")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class ExecutionsResource {
    public record Why(@Nullable String reason) {}

    @Inject
    Call call;

    @Inject
    ExecutionViews views;

    @Inject
    ExecutionActions actions;

    @GET
    @Operation(summary = "List executions, newest first", needs = Permission.INSPECT, with = "job")
    public Page<ExecutionView> list() {
        return views.list(call.caller(), call.query("job"), call.paging());
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Show an execution", needs = Permission.INSPECT, with = "wait")
    public CompletionStage<ExecutionView> get(@PathParam("id") String id) {
        return call.query("wait", Boolean.class).orElse(false)
                ? views.whenEnded(call.caller(), id)
                : CompletableFuture.completedStage(views.get(call.caller(), id));
    }

    @GET
    @Path("{id}/report")
    @Produces(MediaType.WILDCARD)
    @Operation(
            summary = "Download an execution's report, as XML or JSON",
            needs = Permission.INSPECT,
            gives = Operation.Bytes.class)
    public Response report(@PathParam("id") String id) throws IOException {
        return Answers.file(views.report(call.caller(), id, call.accepted()));
    }

    @GET
    @Path("{id}/tasks/{number}/logs")
    @Operation(summary = "List one task's log lines", needs = Permission.INSPECT, with = "type")
    public Page<LogLine> lines(@PathParam("id") String id, @PathParam("number") String number) {
        return views.lines(
                call.caller(),
                id,
                number,
                call.query("type", LogLine.Type.class).orElse(null),
                call.paging());
    }

    @POST
    @Path("{id}/cancel")
    @Operation(summary = "Cancel an execution", needs = Permission.OPERATE, takes = Why.class)
    public ExecutionView cancel(@PathParam("id") String id) {
        actions.cancel(call.caller(), id, call.body(Why.class).reason());
        return views.get(call.caller(), id);
    }

    @POST
    @Path("{id}/retry")
    @Operation(summary = "Retry an execution from its failed task", needs = Permission.OPERATE, takes = Why.class)
    public ExecutionView retry(@PathParam("id") String id) {
        actions.retry(call.caller(), id, call.body(Why.class).reason());
        return views.get(call.caller(), id);
    }
}
