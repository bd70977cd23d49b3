package io.crossdock.web.api;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.jobs.ExecutionView;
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
    @Operation(summary = "List own and shared jobs", needs = Permission.INSPECT)
    public Page<JobView> list() {
        return Page.whole(jobs.list(call.caller()));
    }

    @POST
    @Operation(
            summary = "Import a job.json, or a ZIP with one",
            needs = Permission.ADMINISTER,
            takes = Operation.Bytes.class,
            gives = JobView.class,
            status = 201,
            with = {"pipeline", "shareWith"})
    public Response add() {
        List<String> shareWith = call.queries("shareWith").stream()
                .flatMap(given -> Stream.of(given.split(",", -1)))
                .toList();
        return Answers.created(imports.add(call.caller(), call.document(), call.query("pipeline"), shareWith));
    }

    @GET
    @Path("{key}")
    @Operation(summary = "Show a job", needs = Permission.INSPECT)
    public JobView get(@PathParam("key") String key) {
        return jobs.get(call.caller(), key);
    }

    @GET
    @Path("{key}/versions")
    @Operation(summary = "List a job's versions", needs = Permission.INSPECT)
    public Page<Versions.Version> versions(@PathParam("key") String key) {
        return Page.whole(jobs.versions(call.caller(), key));
    }

    @GET
    @Path("{key}/export")
    @Produces(MediaType.WILDCARD)
    @Operation(
            summary = "Export a job as a ZIP",
            needs = Permission.INSPECT,
            gives = Operation.Bytes.class,
            with = "version")
    public Response export(@PathParam("key") String key) throws IOException {
        return Answers.file(jobs.export(
                call.caller(), key, call.query("version", Integer.class).orElse(null)));
    }

    @POST
    @Path("{key}/executions")
    @Operation(
            summary = "Run a job",
            needs = Permission.OPERATE,
            takes = Starts.Request.class,
            gives = ExecutionView.class,
            status = 201,
            with = "wait")
    public CompletionStage<Response> run(@PathParam("key") String key) {
        Caller caller = call.caller();
        boolean waits = call.query("wait", Boolean.class).orElse(false);
        String id = Long.toString(starts.job(caller, jobs.named(caller, key), call.body(Starts.Request.class)));
        return (waits ? executions.whenEnded(caller, id) : CompletableFuture.completedStage(executions.get(caller, id)))
                .thenApply(Answers::created);
    }
}
