package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.delivery.traces.RecordOutcome;
import io.crossdock.delivery.traces.Trace;
import io.crossdock.delivery.traces.Traces;
import io.crossdock.events.NotificationReader;
import io.crossdock.events.Notifications;
import io.crossdock.messaging.Reply;
import io.crossdock.operations.Downloads;
import io.crossdock.operations.EventActions;
import io.crossdock.operations.EventFilter;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
import io.crossdock.operations.RecordTracer;
import io.crossdock.platform.Page;
import io.crossdock.publishing.PartUploads;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

@Path("events")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class EventsResource {
    @Inject
    Call call;

    @Inject
    EventViews views;

    @Inject
    EventActions actions;

    @Inject
    Downloads downloads;

    @Inject
    RecordTracer tracer;

    @Inject
    PartUploads uploads;

    @Inject
    Notifications notifications;

    @GET
    @Operation(
            summary = "List events, newest first",
            needs = Permission.READ,
            with = {"topic", "publication", "subscription", "type", "status"})
    public Page<EventView> list() {
        List<String> statuses = call.queries("status").stream()
                .flatMap(given -> Stream.of(given.split(",", -1)))
                .toList();
        EventFilter filter = new EventFilter(
                call.query("topic"),
                call.query("publication"),
                call.query("subscription"),
                call.query("type"),
                statuses);
        return views.list(call.caller(), filter, call.paging());
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Show an event with its children", needs = Permission.READ)
    public EventView get(@PathParam("id") String id) {
        return views.get(call.caller(), id);
    }

    @GET
    @Path("{id}/records")
    @Produces(MediaType.WILDCARD)
    @Operation(
            summary = "Download an event's data",
            needs = Permission.READ,
            gives = Operation.Records.class,
            with = {"table", "topic", "schema", "for"})
    public Response records(@PathParam("id") String id) throws IOException {
        Downloads.Version version =
                call.query("schema", Downloads.Version.class).orElse(Downloads.Version.CURRENT);
        return Answers.file(downloads.ofEvent(call.caller(), id, call.query("topic"), version, call.wish()));
    }

    @GET
    @Path("{id}/invalid-rows")
    @Produces(MediaType.WILDCARD)
    @Operation(
            summary = "Download the rows that could not be stored",
            needs = Permission.READ,
            gives = Operation.Records.class,
            with = "for")
    public Response invalidRows(@PathParam("id") String id) throws IOException {
        return Answers.file(downloads.invalidRows(call.caller(), id, call.wish()));
    }

    @GET
    @Path("{id}/traces")
    @Operation(
            summary = "List what became of a delivery's records",
            needs = Permission.READ,
            with = {"outcome", "plan", "table", "key"})
    public Page<Trace> traces(@PathParam("id") String id) {
        Traces.Filter filter = new Traces.Filter(
                call.query("outcome", RecordOutcome.class).map(EnumSet::of).orElse(EnumSet.allOf(RecordOutcome.class)),
                call.query("plan"),
                call.query("table"),
                call.queries("key"));
        return tracer.ofEvent(call.caller(), id, filter, call.paging());
    }

    @PUT
    @Path("{id}/parts/{part}")
    @Operation(
            summary = "Add or replace a part of an open publication",
            needs = Permission.EXCHANGE,
            takes = Operation.Records.class,
            with = "table")
    public PartUploads.Uploaded upload(@PathParam("id") String id, @PathParam("part") String part) {
        return uploads.upload(call.caller(), id, part, call.upload());
    }

    @POST
    @Path("{id}/notification")
    @Operation(
            summary = "Notify the hub about an event",
            needs = Permission.EXCHANGE,
            takes = Operation.NotificationFields.class,
            with = "traceparent")
    public Reply notification(@PathParam("id") String id) {
        return notifications.carryOut(
                call.caller(),
                NotificationReader.read(call.properties(Map.of("DXEventId", id)), call.document()),
                null);
    }

    @POST
    @Path("{id}/{action: reprocess|discard|approve|status|run}")
    @Operation(
            summary = "Act on an event; a reprocess answers with the new one",
            needs = Permission.OPERATE,
            takes = EventActions.Why.class)
    public EventView act(@PathParam("id") String id, @PathParam("action") String action) {
        EventActions.Action named = EventActions.Action.valueOf(action.toUpperCase(Locale.ROOT));
        return views.get(call.caller(), actions.act(call.caller(), id, named, call.body(EventActions.Why.class)));
    }

    @POST
    @Path("actions")
    @Operation(summary = "Act on up to 1,000 events", needs = Permission.OPERATE, takes = EventActions.Bulk.class)
    public EventActions.Results actOnMany() {
        return actions.act(call.caller(), call.body(EventActions.Bulk.class));
    }
}
