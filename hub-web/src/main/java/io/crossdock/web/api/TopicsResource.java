package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.catalog.TopicVersions;
import io.crossdock.operations.Downloads;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
import io.crossdock.operations.RecordStory;
import io.crossdock.operations.RecordTracer;
import io.crossdock.platform.Page;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

@Path("topics/{name}")
@ApplicationScoped
public class TopicsResource {
    @Inject
    Call call;

    @Inject
    Downloads downloads;

    @Inject
    RecordTracer tracer;

    @Inject
    EventViews views;

    @Inject
    TopicVersions versions;

    @GET
    @Path("records")
    @Operation(
            summary = "Download a topic's state, or what a range of publications adds up to",
            needs = Permission.INSPECT,
            gives = Operation.Records.class,
            with = {"table", "from", "to", "for"})
    public Response records(@PathParam("name") String name) throws IOException {
        return Answers.file(downloads.ofTopic(
                call.caller(),
                name,
                call.query("from", Long.class).orElse(null),
                call.query("to", Long.class).orElse(null),
                call.wish()));
    }

    @GET
    @Path("publications")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List a topic's released publications, in order", needs = Permission.INSPECT)
    public Page<EventView> publications(@PathParam("name") String name) {
        return views.released(call.caller(), name, call.paging());
    }

    @GET
    @Path("trace")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Tell where one record went, and why",
            needs = Permission.INSPECT,
            with = {"key", "table", "limit", "cursor"})
    public RecordStory trace(@PathParam("name") String name) {
        return tracer.ofKey(call.caller(), name, call.query("table"), call.queries("key"), call.paging());
    }

    @GET
    @Path("versions")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List the versions of a topic's schema", needs = Permission.INSPECT)
    public Page<Schema> versions(@PathParam("name") String name) {
        return call.paging().slice(versions.all(call.caller(), name));
    }
}
