package io.crossdock.web.api;

import io.crossdock.delivery.Pulls;
import io.crossdock.delivery.SubscriptionState;
import io.crossdock.delivery.SubscriptionViews;
import io.crossdock.delivery.Subscriptions;
import io.crossdock.operations.EventViews;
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

    private SubscriptionViews.View setState(String name, SubscriptionState state) {
        subscriptions.setState(call.caller(), name, state, call.body(Why.class).reason());
        return get(name);
    }
}
