package io.crossdock.testing;

import java.util.HashMap;
import java.util.Map;

/** A client of the broker, on any protocol. */
public interface Messenger extends AutoCloseable {
    String NOTIFICATIONS = "hub.notifications";
    String PUBLICATIONS = "hub.publications";

    /** Sends a persistent text message that asks for a reply, and returns once the broker has it. */
    void send(String queue, Map<String, String> properties, String body);

    /** Waits for the next reply. */
    Reply reply();

    default Reply request(String queue, Map<String, String> properties, String body) {
        send(queue, properties, body);
        return reply();
    }

    /** Sends exactly these fields, as properties. */
    default Reply notification(Map<String, String> fields) {
        return request(NOTIFICATIONS, fields, "");
    }

    /** Completes an event and notifies its subscribers, unless the further fields say otherwise. */
    default Reply notification(String eventId, Map<String, String> further) {
        Map<String, String> fields = new HashMap<>(Map.of("DXEventId", eventId, "DXNotifySubscribers", "True"));
        fields.putAll(further);
        return notification(fields);
    }

    default Reply complete(String eventId) {
        return notification(eventId, Map.of());
    }

    default Reply publish(String publication, String csv) {
        return request(PUBLICATIONS, Map.of("DXPublicationName", publication, "contentType", "text/csv"), csv);
    }

    @Override
    void close();
}
