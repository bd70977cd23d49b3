package io.crossdock.web.api;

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
    public Reply send() {
        return notifications.carryOut(
                call.caller(),
                NotificationReader.read(Map.of(), call.document()),
                call.header(PublicationsResource.IDEMPOTENCY_KEY));
    }
}
