package io.crossdock.publishing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.events.NotificationReader;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Inbox;
import io.crossdock.messaging.Incoming;
import io.crossdock.messaging.Rejection;
import io.crossdock.messaging.Reply;
import io.crossdock.platform.DiskSpace;
import io.crossdock.platform.TraceContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.Optional;

@ApplicationScoped
class PublicationMessages implements Inbox.Handler {
    @Inject
    Publisher publisher;

    @Inject
    DiskSpace disk;

    @Override
    public String queue() {
        return PublicationBean.QUEUE;
    }

    @Override
    public Reply handle(Caller sender, Incoming message) {
        disk.requireRoom(0);
        Map<String, String> fields = message.fields();
        String name = required(fields, "DXPublicationName");
        String contentType = required(fields, "contentType");
        if (message.body().text()) {
            // The broker has decoded it already, whatever charset the sender's file had.
            contentType = contentType.replaceAll("(?i);\\s*charset=[^;]*", "") + "; charset=UTF-8";
        }
        byte[] body = message.body().bytes();
        Upload upload = new Upload(new ByteArrayInputStream(body), body.length, contentType, fields.get("table"));
        ObjectNode attributes =
                TraceContext.addTo(NotificationReader.attributes(fields.get("DXAttributes")), fields::get);
        return Reply.success(publisher.publish(
                sender, name, upload, attributes, fields.getOrDefault("idempotencyKey", message.id())));
    }

    /** The message may be the only copy of its data. */
    @Override
    public boolean keeps(ErrorCode code) {
        return true;
    }

    private static String required(Map<String, String> fields, String name) {
        return Optional.ofNullable(fields.get(name))
                .orElseThrow(() -> new Rejection(ErrorCode.MALFORMED, "The property " + name + " is required"));
    }
}
