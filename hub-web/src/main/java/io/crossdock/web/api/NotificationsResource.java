package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.events.NotificationReader;
import io.crossdock.events.Notifications;
import io.crossdock.messaging.Reply;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;

@Path("notifications")
@ApplicationScoped
public class NotificationsResource {
    @Inject
    Call call;

    @Inject
    Notifications notifications;

    @POST
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Notify the hub about an event, or open a publication and notify",
            needs = Permission.EXCHANGE,
            takes = Operation.NotificationFields.class,
            with = {"Idempotency-Key", "traceparent"})
    public Reply send() {
        return notifications.carryOut(
                call.caller(),
                NotificationReader.read(call.properties(Map.of()), call.document()),
                call.header(PublicationsResource.IDEMPOTENCY_KEY));
    }
}
