package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which events are meant. */
final class Filter {
    @Option(names = "--topic", paramLabel = "NAME", description = "Events of this topic.")
    @Nullable
    String topic;

    @Option(names = "--publication", paramLabel = "NAME", description = "Events of this publication.")
    @Nullable
    String publication;

    @Option(names = "--subscription", paramLabel = "NAME", description = "Events of this subscription.")
    @Nullable
    String subscription;

    @Option(names = "--type", paramLabel = "TYPE", description = "Events of this type, such as PUBLICATION.")
    @Nullable
    String type;

    @Option(
            names = "--status",
            paramLabel = "STATUS",
            description = "Events in these statuses, with commas between them.")
    @Nullable
    String status;

    Request addTo(Request request) {
        given().forEach(request::query);
        return request;
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object();
        given().forEach(json::put);
        if (status != null) {
            Stream.of(status.split(",", -1)).forEach(json.putArray("status")::add);
        }
        return json;
    }

    private Map<String, String> given() {
        Map<String, String> given = new LinkedHashMap<>();
        put(given, "topic", topic);
        put(given, "publication", publication);
        put(given, "subscription", subscription);
        put(given, "type", type);
        put(given, "status", status);
        return given;
    }

    private static void put(Map<String, String> given, String name, @Nullable String value) {
        if (value == null) {
            return;
        }
        // An unset shell variable must not widen the choice to every event.
        if (value.isBlank()) {
            throw new IllegalArgumentException("--" + name + " is empty");
        }
        given.put(name, value);
    }
}
