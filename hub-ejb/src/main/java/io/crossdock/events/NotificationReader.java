package io.crossdock.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.platform.TraceContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a notification from properties, map entries or a JSON body, with names and values in any letter case. */
public final class NotificationReader {
    private static final int MAX_ATTRIBUTES_LENGTH = 4_096;
    private static final int MAX_BODY_BYTES = 64 * 1_024;
    private static final List<String> FIELDS = List.of(
            "DXEventId",
            "DXPublicationName",
            "DXNotifySubscribers",
            "DXStatusName",
            "DXErrorMessage",
            "DXErrorCode",
            "DXAttributes",
            "DXRowCount",
            "DXAttempt",
            "DXErrorOnFailure",
            // Means nothing here, but a post-process may send back all that it was sent.
            "DXSubscriptionName");

    private final Map<String, String> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> defects = new ArrayList<>();

    private NotificationReader() {}

    public static Notification read(Map<String, String> properties, byte[] body) {
        NotificationReader reader = new NotificationReader();
        properties.forEach(reader::take);
        reader.takeBody(body);
        Notification notification = reader.notification();
        TraceContext.addTo(notification.attributes(), properties::get);
        return notification;
    }

    private void take(String name, String value) {
        // Workflow tools send an unconnected port as an empty one.
        if (!name.regionMatches(true, 0, "DX", 0, 2) || value.isBlank()) {
            return;
        }
        if (FIELDS.stream().noneMatch(name::equalsIgnoreCase)) {
            defects.add("there is no field " + name);
        }
        String earlier = fields.putIfAbsent(name, value.strip());
        if (earlier != null && !earlier.equalsIgnoreCase(value.strip())) {
            defects.add(name + " is given twice, with different values");
        }
    }

    private void takeBody(byte[] body) {
        // A sender that uses properties may put any remark in the body.
        if (!new String(body, 0, Math.min(body.length, 100), UTF_8)
                .replace("\uFEFF", "")
                .stripLeading()
                .startsWith("{")) {
            return;
        }
        if (body.length > MAX_BODY_BYTES) {
            defects.add("its body is longer than 64 KiB");
            return;
        }
        try {
            for (Map.Entry<String, JsonNode> member : Documents.parse(body).properties()) {
                JsonNode value = member.getValue();
                take(member.getKey(), value.isContainerNode() ? value.toString() : value.asText(""));
            }
        } catch (Refusal e) {
            defects.add(e.getMessage());
        }
    }

    private Notification notification() {
        if (!fields.containsKey("DXEventId") && !fields.containsKey("DXPublicationName")) {
            defects.add("DXEventId or DXPublicationName is required");
        }
        if (!fields.containsKey("DXNotifySubscribers")) {
            defects.add("DXNotifySubscribers is required");
        }
        boolean notifies = flag("DXNotifySubscribers");
        boolean errorOnFailure = flag("DXErrorOnFailure");
        ObjectNode attributes = attributes();
        Long rowCount = number("DXRowCount");
        Long attempt = number("DXAttempt");
        return new Notification(
                fields.get("DXEventId"),
                fields.get("DXPublicationName"),
                notifies,
                statusName(),
                errorMessage(),
                attributes,
                rowCount,
                attempt,
                errorOnFailure,
                defects.isEmpty() ? null : "The notification is malformed: " + String.join("; ", defects));
    }

    /** A workflow that reports an error code and no status has not completed. */
    private String statusName() {
        return fields.getOrDefault("DXStatusName", reportsError() ? "Error" : "Complete");
    }

    private @Nullable String errorMessage() {
        String message = fields.get("DXErrorMessage");
        return reportsError() ? "Code " + fields.get("DXErrorCode") + (message == null ? "" : ": " + message) : message;
    }

    private boolean reportsError() {
        return !fields.getOrDefault("DXErrorCode", "0").equals("0");
    }

    private boolean flag(String name) {
        String value = fields.getOrDefault(name, "true");
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            defects.add(name + " must be True or False, not '" + value + "'");
        }
        return !value.equalsIgnoreCase("false");
    }

    private @Nullable Long number(String name) {
        String value = fields.get(name);
        Long number = value == null ? null : Texts.asId(value).orElse(null);
        if (value != null && number == null) {
            defects.add(name + " must be a whole number, not '" + value + "'");
        }
        return number;
    }

    private ObjectNode attributes() {
        try {
            return attributes(fields.get("DXAttributes"));
        } catch (Refusal e) {
            defects.add("DXAttributes: " + e.getMessage());
            return attributes(null);
        }
    }

    public static ObjectNode attributes(@Nullable String json) {
        if (json == null || json.isBlank()) {
            return Json.MAPPER.createObjectNode();
        }
        if (json.length() <= MAX_ATTRIBUTES_LENGTH
                && Documents.parse(json.getBytes(UTF_8)) instanceof ObjectNode object) {
            return object;
        }
        throw Refusal.invalid("Attributes are a JSON object of at most " + MAX_ATTRIBUTES_LENGTH + " characters");
    }
}
