package io.crossdock.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The hub as one API key sees it. Paths are below {@code /api/v1}. A method that returns an {@link Answer} accepts any
 * status; the others fail the test unless the call succeeds.
 */
public record Api(URI url, int jmsPort, String account, String key) {
    private static final Set<String> OPEN = Set.of("PENDING", "PRE_PROCESSING", "PROCESSING", "POST_PROCESSING");

    /** A name that no other test uses, and that suits an account, a definition or a table. */
    public static String unique(String prefix) {
        return prefix + UUID.randomUUID().toString().substring(0, 8);
    }

    public Request request(String method, String path) {
        return request(method, URI.create(url + "/api/v1" + path));
    }

    public Request request(String method, URI target) {
        return new Request(method, target)
                .header("Authorization", "Bearer " + key)
                .header("Accept", "application/json");
    }

    public Answer get(String path) {
        return request("GET", path).send();
    }

    public Answer post(String path) {
        return request("POST", path).send();
    }

    public Answer post(String path, Object json) {
        return request("POST", path).json(json).send();
    }

    public Answer put(String path, Object json) {
        return request("PUT", path).json(json).send();
    }

    public Answer delete(String path) {
        return request("DELETE", path).send();
    }

    public boolean isHubReady() {
        return new Request("GET", url.resolve("/health/ready")).send().status() == 200;
    }

    /** The admin of a new account, which may reach no host yet. */
    public Api newAccount() {
        String name = unique("a");
        return new Api(
                url,
                jmsPort,
                name,
                post("/accounts", Map.of("key", name)).ok().path("apiKey").asText());
    }

    /** Another key of this account: {@code admin}, {@code operator} or {@code viewer}. */
    public Api newKey(String role) {
        return newKey(Map.of("name", unique("k"), "role", role));
    }

    public Api newKey(String role, String application) {
        return newKey(Map.of("name", unique("k"), "role", role, "application", application));
    }

    /** The name under which this key is listed, and revoked. */
    public String keyName() {
        return get("/me").ok().path("name").asText();
    }

    public Answer tryApply(String yaml) {
        return request("POST", "/definitions").body("application/yaml", yaml).send();
    }

    public JsonNode apply(String yaml) {
        return tryApply(yaml).ok();
    }

    public Answer tryPublish(String publication, String mediaType, String data) {
        return request("POST", "/publications/" + publication + "/publish")
                .body(mediaType, data)
                .send();
    }

    /** Publishes in one call, and returns the event's id. */
    public String publish(String publication, String csv) {
        return tryPublish(publication, "text/csv", csv).expect(201).path("id").asText();
    }

    /** Opens a publication, uploads the parts, and returns the event's id. */
    public String start(String publication, String... csvParts) {
        String id = post("/publications/" + publication + "/start")
                .expect(201)
                .path("id")
                .asText();
        for (int part = 1; part <= csvParts.length; part++) {
            request("PUT", "/events/" + id + "/parts/" + part)
                    .body("text/csv", csvParts[part - 1])
                    .send()
                    .ok();
        }
        return id;
    }

    public JsonNode event(String id) {
        return get("/events/" + id).ok();
    }

    public String status(String id) {
        return event(id).path("status").asText();
    }

    /** Waits until the event is no longer pending or processing. */
    public JsonNode ended(String id) {
        return Patience.await("event " + id + " ends")
                .until(
                        () -> event(id),
                        event -> !OPEN.contains(event.path("status").asText()));
    }

    /** The id of a publication's one child for this subscription. */
    public String child(String publicationId, String subscription) {
        JsonNode children = event(publicationId).path("children");
        var ids = children.valueStream()
                .filter(child -> child.path("subscription").asText().equals(subscription))
                .map(child -> child.path("id").asText())
                .toList();
        if (ids.size() != 1) {
            throw new AssertionError("Expected one child for " + subscription + " in " + children);
        }
        return ids.get(0);
    }

    public JsonNode records(String id) {
        return get("/events/" + id + "/records").ok();
    }

    private Api newKey(Map<String, String> fields) {
        return new Api(
                url,
                jmsPort,
                account,
                post("/api-keys", fields).ok().path("apiKey").asText());
    }
}
