package io.crossdock.web.api;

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
    public Page<ExecutionView> list() {
        return views.list(call.caller(), call.query("job"), call.paging());
    }

    @GET
    @Path("{id}")
    public CompletionStage<ExecutionView> get(@PathParam("id") String id) {
        return call.query("wait", Boolean.class).orElse(false)
                ? views.whenEnded(call.caller(), id)
                : CompletableFuture.completedStage(views.get(call.caller(), id));
    }

    @GET
    @Path("{id}/report")
    @Produces(MediaType.WILDCARD)
    public Response report(@PathParam("id") String id) throws IOException {
        return Answers.file(views.report(call.caller(), id, call.accepted()));
    }

    @GET
    @Path("{id}/tasks/{number}/logs")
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
    public ExecutionView cancel(@PathParam("id") String id) {
        actions.cancel(call.caller(), id, call.body(Why.class).reason());
        return views.get(call.caller(), id);
    }

    @POST
    @Path("{id}/retry")
    public ExecutionView retry(@PathParam("id") String id) {
        actions.retry(call.caller(), id, call.body(Why.class).reason());
        return views.get(call.caller(), id);
    }
}
