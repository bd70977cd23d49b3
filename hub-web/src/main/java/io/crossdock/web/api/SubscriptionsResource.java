package io.crossdock.web.api;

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
    public Page<SubscriptionViews.View> list() {
        return views.list(call.caller(), call.paging());
    }

    @GET
    @Path("{name}")
    public SubscriptionViews.View get(@PathParam("name") String name) {
        return views.get(call.caller(), name);
    }

    @POST
    @Path("{name}/run")
    public SubscriptionViews.View run(@PathParam("name") String name) {
        subscriptions.run(call.caller(), name, call.body(Why.class).reason());
        return get(name);
    }

    @POST
    @Path("{name}/pause")
    public SubscriptionViews.View pause(@PathParam("name") String name) {
        return setState(name, SubscriptionState.PAUSED);
    }

    @POST
    @Path("{name}/resume")
    public SubscriptionViews.View resume(@PathParam("name") String name) {
        return setState(name, SubscriptionState.ACTIVE);
    }

    @POST
    @Path("{name}/disable")
    public SubscriptionViews.View disable(@PathParam("name") String name) {
        return setState(name, SubscriptionState.DISABLED);
    }

    @POST
    @Path("{name}/pull")
    public Response pull(@PathParam("name") String name) {
        return pulls.pull(call.caller(), name)
                .map(id -> Response.ok(events.get(call.caller(), id)))
                .orElseGet(Response::noContent)
                .build();
    }

    @POST
    @Path("{name}/resend")
    public Page<EventView> resend(@PathParam("name") String name) {
        return Page.whole(plans.resend(call.caller(), name, call.body(Why.class).reason()).stream()
                .map(id -> events.get(call.caller(), id))
                .toList());
    }

    @POST
    @Path("{name}/dry-run")
    public Page<Preview> dryRun(@PathParam("name") String name) {
        return Page.whole(
                plans.dryRun(call.caller(), name, Documents.bind(call.jsonOrYaml(), PlanActions.Trial.class)));
    }

    @GET
    @Path("{name}/owed")
    public Page<PlanActions.Owed> owed(@PathParam("name") String name) {
        return plans.owed(call.caller(), name, call.paging());
    }

    @POST
    @Path("{name}/discard-failed")
    public PlanActions.Counted discardFailed(@PathParam("name") String name) {
        return plans.discardFailed(call.caller(), name, call.body(Why.class).reason());
    }

    @POST
    @Path("{name}/counterparts")
    public PlanActions.Counted importCounterparts(@PathParam("name") String name) {
        return imports.read(call.caller(), name, call.query("plan"), call.upload());
    }

    private SubscriptionViews.View setState(String name, SubscriptionState state) {
        subscriptions.setState(call.caller(), name, state, call.body(Why.class).reason());
        return get(name);
    }
}
