package io.crossdock.web.api;

import io.crossdock.accounts.Caller;
import io.crossdock.jobs.ExecutionViews;
import io.crossdock.jobs.JobImports;
import io.crossdock.jobs.JobView;
import io.crossdock.jobs.Jobs;
import io.crossdock.jobs.Starts;
import io.crossdock.jobs.Versions;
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
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;

@Path("jobs")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class JobsResource {
    @Inject
    Call call;

    @Inject
    Jobs jobs;

    @Inject
    JobImports imports;

    @Inject
    Starts starts;

    @Inject
    ExecutionViews executions;

    @GET
    public Page<JobView> list() {
        return Page.whole(jobs.list(call.caller()));
    }

    @POST
    public Response add() {
        List<String> shareWith = call.queries("shareWith").stream()
                .flatMap(given -> Stream.of(given.split(",", -1)))
                .toList();
        return Answers.created(imports.add(call.caller(), call.document(), call.query("pipeline"), shareWith));
    }

    @GET
    @Path("{key}")
    public JobView get(@PathParam("key") String key) {
        return jobs.get(call.caller(), key);
    }

    @GET
    @Path("{key}/versions")
    public Page<Versions.Version> versions(@PathParam("key") String key) {
        return Page.whole(jobs.versions(call.caller(), key));
    }

    @GET
    @Path("{key}/export")
    @Produces(MediaType.WILDCARD)
    public Response export(@PathParam("key") String key) throws IOException {
        return Answers.file(jobs.export(
                call.caller(), key, call.query("version", Integer.class).orElse(null)));
    }

    @POST
    @Path("{key}/executions")
    public CompletionStage<Response> run(@PathParam("key") String key) {
        Caller caller = call.caller();
        boolean waits = call.query("wait", Boolean.class).orElse(false);
        String id = Long.toString(starts.job(caller, jobs.named(caller, key), call.body(Starts.Request.class)));
        return (waits ? executions.whenEnded(caller, id) : CompletableFuture.completedStage(executions.get(caller, id)))
                .thenApply(Answers::created);
    }
}
