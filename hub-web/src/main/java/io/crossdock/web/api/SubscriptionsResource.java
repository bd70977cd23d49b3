package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.delivery.CounterpartImports;
import io.crossdock.delivery.PlanActions;
import io.crossdock.delivery.Pulls;
import io.crossdock.delivery.SubscriptionState;
import io.crossdock.delivery.SubscriptionViews;
import io.crossdock.delivery.Subscriptions;
import io.crossdock.delivery.transfer.Preview;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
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
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

@Path("subscriptions")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class SubscriptionsResource {
    record Why(@Nullable String reason) {}

    @Inject
    Call call;

    @Inject
    Subscriptions subscriptions;

    @Inject
    SubscriptionViews views;

    @Inject
    Pulls pulls;

    @Inject
    PlanActions plans;

    @Inject
    CounterpartImports imports;

    @Inject
    EventViews events;

    @GET
    @Operation(summary = "List the subscriptions with their backlog", needs = Permission.READ)
    public Page<SubscriptionViews.View> list() {
        return views.list(call.caller(), call.paging());
    }

    @GET
    @Path("{name}")
    @Operation(summary = "Show a subscription", needs = Permission.READ)
    public SubscriptionViews.View get(@PathParam("name") String name) {
        return views.get(call.caller(), name);
    }

    @POST
    @Path("{name}/run")
    @Operation(summary = "Deliver what is pending, now", needs = Permission.EXCHANGE, takes = Why.class)
    public SubscriptionViews.View run(@PathParam("name") String name) {
        subscriptions.run(call.caller(), name, call.body(Why.class).reason());
        return get(name);
    }

    @POST
    @Path("{name}/pause")
    @Operation(summary = "Pause a subscription; its events stay pending", needs = Permission.OPERATE, takes = Why.class)
    public SubscriptionViews.View pause(@PathParam("name") String name) {
        return setState(name, SubscriptionState.PAUSED);
    }

    @POST
    @Path("{name}/resume")
    @Operation(summary = "Resume a subscription", needs = Permission.OPERATE, takes = Why.class)
    public SubscriptionViews.View resume(@PathParam("name") String name) {
        return setState(name, SubscriptionState.ACTIVE);
    }

    @POST
    @Path("{name}/disable")
    @Operation(summary = "Disable a subscription; it gets no events", needs = Permission.OPERATE, takes = Why.class)
    public SubscriptionViews.View disable(@PathParam("name") String name) {
        return setState(name, SubscriptionState.DISABLED);
    }

    @POST
    @Path("{name}/pull")
    @Operation(
            summary = "Lease the oldest pending event, if there is one",
            needs = Permission.EXCHANGE,
            gives = EventView.class,
            status = {200, 204})
    public Response pull(@PathParam("name") String name) {
        return pulls.pull(call.caller(), name)
                .map(id -> Response.ok(events.get(call.caller(), id)))
                .orElseGet(Response::noContent)
                .build();
    }

    @POST
    @Path("{name}/resend")
    @Operation(summary = "Send everything again", needs = Permission.OPERATE, takes = Why.class)
    public Page<EventView> resend(@PathParam("name") String name) {
        return Page.whole(plans.resend(call.caller(), name, call.body(Why.class).reason()).stream()
                .map(id -> events.get(call.caller(), id))
                .toList());
    }

    @POST
    @Path("{name}/dry-run")
    @Operation(
            summary = "Show what saved or unsaved plans would do",
            needs = Permission.INSPECT,
            takes = Operation.Document.class)
    public Page<Preview> dryRun(@PathParam("name") String name) {
        return Page.whole(
                plans.dryRun(call.caller(), name, Documents.bind(call.jsonOrYaml(), PlanActions.Trial.class)));
    }

    @GET
    @Path("{name}/owed")
    @Operation(summary = "List the records that the target is still owed", needs = Permission.READ)
    public Page<PlanActions.Owed> owed(@PathParam("name") String name) {
        return plans.owed(call.caller(), name, call.paging());
    }

    @POST
    @Path("{name}/discard-failed")
    @Operation(summary = "Give up the failed records", needs = Permission.OPERATE, takes = Why.class)
    public PlanActions.Counted discardFailed(@PathParam("name") String name) {
        return plans.discardFailed(call.caller(), name, call.body(Why.class).reason());
    }

    @POST
    @Path("{name}/counterparts")
    @Operation(
            summary = "Import the target's ids",
            needs = Permission.OPERATE,
            takes = Operation.Records.class,
            with = "plan")
    public PlanActions.Counted importCounterparts(@PathParam("name") String name) {
        return imports.read(call.caller(), name, call.query("plan"), call.upload());
    }

    private SubscriptionViews.View setState(String name, SubscriptionState state) {
        subscriptions.setState(call.caller(), name, state, call.body(Why.class).reason());
        return get(name);
    }
}
