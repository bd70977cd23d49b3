package io.crossdock.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Holds every answer that any test gets from the REST API to the hub's OpenAPI document. */
public final class Contract {
    private static final String PREFIX = "/api/v1";
    private static final Queue<String> BREACHES = new ConcurrentLinkedQueue<>();
    private static Contract loaded;

    private final JsonNode document;
    private final JsonSchemas schemas;
    private final Map<Route, Pattern> routes = new LinkedHashMap<>();

    private Contract(JsonNode document) {
        this.document = document;
        schemas = new JsonSchemas(document);
        // A fixed segment wins over a variable one.
        Route.allOf(document).stream()
                .sorted(Comparator.comparingLong(
                        route -> route.parameters("path").count()))
                .forEach(route -> routes.put(
                        route,
                        Pattern.compile(
                                route.method() + " " + PREFIX + route.template().replaceAll("\\{\\w+}", "[^/]+"))));
    }

    public static JsonNode document(URI hub) {
        return new Request("GET", hub.resolve("/openapi.json")).send().ok();
    }

    static void check(Answer answer) {
        URI url = answer.response().uri();
        if (url.getPath().startsWith(PREFIX)) {
            of(url).faults(answer)
                    .forEach(fault -> BREACHES.add(answer.response().request().method() + " " + url + ": " + fault));
        }
    }

    public static List<String> takeBreaches() {
        return Stream.generate(BREACHES::poll).takeWhile(Objects::nonNull).toList();
    }

    private static synchronized Contract of(URI hub) {
        loaded = loaded == null ? new Contract(document(hub)) : loaded;
        return loaded;
    }

    private List<String> faults(Answer answer) {
        if (answer.status() >= 400) {
            return contentFaults(document.at("/components/responses/Problem"), answer);
        }
        HttpRequest request = answer.response().request();
        Optional<Route> route = routes.entrySet().stream()
                .filter(each -> each.getValue()
                        .matcher(request.method() + " " + request.uri().getRawPath())
                        .matches())
                .map(Map.Entry::getKey)
                .findFirst();
        JsonNode response = route.map(
                        found -> found.operation().path("responses").get(Integer.toString(answer.status())))
                .orElse(null);
        if (response == null) {
            return List.of("the status " + answer.status() + " is not described");
        }
        List<String> described = route.get()
                .parameters("query")
                .map(parameter -> parameter.path("name").asText())
                .toList();
        return Stream.concat(
                        Stream.of(Objects.toString(request.uri().getRawQuery(), "")
                                        .split("&", -1))
                                .map(pair -> pair.replaceFirst("=.*", ""))
                                .filter(name -> !name.isEmpty() && !described.contains(name))
                                .map(name -> "the parameter " + name + " is not described"),
                        contentFaults(response, answer).stream())
                .toList();
    }

    private List<String> contentFaults(JsonNode response, Answer answer) {
        JsonNode content = response.path("content");
        String type = answer.header("Content-Type").replaceFirst(";.*", "");
        if (content.has("*/*") || (content.isEmpty() && answer.bytes().length == 0)) {
            return List.of();
        } else if (!content.has(type)) {
            return List.of("the media type " + type + " is not described");
        }
        JsonNode schema = content.path(type).get("schema");
        return schema == null || !type.endsWith("json") ? List.of() : schemas.faults(schema, answer.json());
    }
}
