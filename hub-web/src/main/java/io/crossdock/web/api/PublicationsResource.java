package io.crossdock.web.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.events.NotificationReader;
import io.crossdock.operations.EventViews;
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
    public Response publish(@PathParam("name") String name) {
        long id = publisher.publish(call.caller(), name, call.upload(), attributes(), call.header(IDEMPOTENCY_KEY));
        return Answers.created(views.get(call.caller(), id));
    }

    @POST
    @Path("start")
    public Response start(@PathParam("name") String name) {
        long id = openings.open(call.caller(), name, attributes(), call.header(IDEMPOTENCY_KEY))
                .eventId();
        return Answers.created(views.get(call.caller(), id));
    }

    @POST
    @Path("run")
    public Response run(@PathParam("name") String name) {
        return Response.accepted(sources.run(call.caller(), name)).build();
    }

    private ObjectNode attributes() {
        return NotificationReader.attributes(call.query("attributes"));
    }
}
