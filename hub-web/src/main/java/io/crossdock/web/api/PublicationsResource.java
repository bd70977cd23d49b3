package io.crossdock.web.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Permission;
import io.crossdock.events.NotificationReader;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
import io.crossdock.platform.TraceContext;
import io.crossdock.publishing.Openings;
import io.crossdock.publishing.Publisher;
import io.crossdock.publishing.SourceRuns;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path("publications/{name}")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class PublicationsResource {
    static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    @Inject
    Call call;

    @Inject
    Publisher publisher;

    @Inject
    Openings openings;

    @Inject
    SourceRuns sources;

    @Inject
    EventViews views;

    @POST
    @Path("publish")
    @Operation(
            summary = "Publish a data set in one call",
            needs = Permission.EXCHANGE,
            takes = Operation.Records.class,
            gives = EventView.class,
            status = 201,
            with = {"table", "attributes", "Idempotency-Key", "traceparent"})
    public Response publish(@PathParam("name") String name) {
        long id = publisher.publish(call.caller(), name, call.upload(), attributes(), call.header(IDEMPOTENCY_KEY));
        return Answers.created(views.get(call.caller(), id));
    }

    @POST
    @Path("start")
    @Operation(
            summary = "Open a publication, for parts and a notification",
            needs = Permission.EXCHANGE,
            gives = EventView.class,
            status = 201,
            with = {"attributes", "Idempotency-Key", "traceparent"})
    public Response start(@PathParam("name") String name) {
        long id = openings.open(call.caller(), name, attributes(), call.header(IDEMPOTENCY_KEY))
                .eventId();
        return Answers.created(views.get(call.caller(), id));
    }

    @POST
    @Path("run")
    @Operation(
            summary = "Start a publication's source or pre-process",
            needs = Permission.EXCHANGE,
            gives = SourceRuns.Requested.class,
            status = 202)
    public Response run(@PathParam("name") String name) {
        return Response.accepted(sources.run(call.caller(), name)).build();
    }

    private ObjectNode attributes() {
        return TraceContext.addTo(NotificationReader.attributes(call.query("attributes")), call::header);
    }
}
