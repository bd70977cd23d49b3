package io.crossdock.platform;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** W3C trace context. A publication keeps it among its attributes, and the hub passes it on unchanged. */
public final class TraceContext {
    private static final String PARENT = "traceparent";
    private static final String STATE = "tracestate";
    private static final Pattern PARENT_FORM =
            Pattern.compile("(?!ff)[0-9a-f]{2}-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}");
    private static final Pattern STATE_FORM = Pattern.compile("[ -~]{1,512}");

    private TraceContext() {}

    /** Of a request's headers or a message's properties. As the standard asks, a malformed one is passed over. */
    public static Map<String, String> from(Function<String, @Nullable String> headers) {
        String parent = headers.apply(PARENT);
        if (parent == null || !PARENT_FORM.matcher(parent).matches()) {
            return Map.of();
        }
        String state = headers.apply(STATE);
        return state != null && STATE_FORM.matcher(state).matches()
                ? Map.of(PARENT, parent, STATE, state)
                : Map.of(PARENT, parent);
    }

    public static Map<String, String> in(JsonNode attributes) {
        return from(name -> attributes.path(name).textValue());
    }

    public static ObjectNode addTo(ObjectNode attributes, Function<String, @Nullable String> headers) {
        return overlay(attributes, Json.MAPPER.valueToTree(from(headers)));
    }

    /** Adds later attributes to earlier ones. A trace's state goes with its parent, so that two traces never mix. */
    public static ObjectNode overlay(ObjectNode attributes, ObjectNode later) {
        if (later.has(PARENT)) {
            attributes.remove(STATE);
        }
        return attributes.setAll(later);
    }
}
