package io.crossdock.connectors.http.requests;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.http.replies.ReplyReader;
import io.crossdock.connectors.http.replies.Unsendable;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a plan's requests, compiled.
 *
 * @param body null if it has none
 * @param reader null if its reply is not read
 */
public record Route(
        Purpose purpose,
        String method,
        Template path,
        Map<String, Template> headers,
        @Nullable BodyWriter body,
        int batchSize,
        boolean needsCounterpart,
        Response.Format replyFormat,
        @Nullable ReplyReader<?> reader) {
    private static final byte[] NOTHING = {};

    public enum Purpose {
        CREATE("POST", "PUT", "PATCH"),
        UPDATE("PUT", "POST", "PATCH"),
        DISABLE("PATCH", "POST", "PUT", "DELETE"),
        DELETE("DELETE", "POST", "PUT", "PATCH"),
        LOOKUP("GET", "POST");

        /** The first is the default. */
        final ImmutableList<String> methods;

        Purpose(String... methods) {
            this.methods = ImmutableList.copyOf(methods);
        }
    }

    /** Where a record goes. All records of a batch have the same. */
    public record Address(String path, Map<String, String> headers) {}

    /** @throws Unsendable if a placeholder has no value */
    public Address addressOf(Item item) {
        return new Address(
                path.asPath(item),
                headers.isEmpty()
                        ? Map.of()
                        : ImmutableMap.copyOf(Maps.transformValues(headers, value -> value.asHeader(item))));
    }

    /** @throws Unsendable if the format cannot hold a value */
    public byte[] write(Item item) {
        return body == null ? NOTHING : body.write(item);
    }

    List<String> placeholders() {
        return placeholders(path, headers);
    }

    static List<String> placeholders(Template path, Map<String, Template> headers) {
        return Stream.concat(Stream.of(path), headers.values().stream())
                .flatMap(template -> template.names().stream())
                .toList();
    }
}
