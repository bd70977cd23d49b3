package io.crossdock.accounts;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Messenger;
import io.crossdock.testing.Patience;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An account that has one of everything that a path can name. Whatever it holds bears {@link #MARK}. */
final class Victim {
    static final String MARK = "zq7private";

    final Api admin;

    /** By the segment that comes before a path's variable. */
    private final Map<String, String> names = new HashMap<>();

    Victim(Api admin, Api supplier, Messenger broker) {
        this.admin = admin;
        admin.apply("""
                applications: {$: {}}
                connections: {$: {type: folder, path: $}}
                topics: {$: {tables: {item: {key: [sku], fields: {sku: text}}}}}
                publications: {$: {application: $, topic: $}}
                subscriptions: {$: {application: $, topic: $, when: pull}}
                monitors: {$: {topic: $, status: ERROR}}
                itemTables: {$: {fields: {ID: identifier, NAME: text}, sharedWith: {%s: {}}}}
                """.replace("$", MARK).formatted(supplier.account()));
        admin.put("/variables/" + MARK, Map.of("value", MARK, "protected", false))
                .ok();
        admin.post("/api-keys", Map.of("name", MARK, "role", "viewer")).ok();
        admin.post("/users", Map.of("name", MARK, "password", "long enough to do", "role", "viewer"))
                .ok();
        names.put("events", admin.child(admin.publish(MARK, "sku\n" + MARK + "\n"), MARK));
        admin.post("/jobs", """
                {"key": "%s", "tasks": [{"name": "data-job-find", "taskReferenceName": "find", "type": "SUB_WORKFLOW"}]}""".formatted(MARK)).ok();
        names.put(
                "executions",
                admin.post("/jobs/" + MARK + "/executions?wait=true")
                        .ok()
                        .path("id")
                        .asText());
        addItems(supplier);
        broker.publish("nothing", MARK);
        names.put("dead-letters", first("/dead-letters"));
        names.put("alerts", Patience.await("an alert").until(() -> first("/alerts"), id -> !id.isEmpty()));
    }

    /** Puts the account's own things in the place of a path's variables. */
    String fill(String template) {
        return Pattern.compile("([^/]+)/\\{(\\w+)}")
                .matcher(template.replace("{action}", "discard").replace("{section}", "monitors"))
                .replaceAll(found -> found.group(1) + "/" + valueOf(found.group(1), found.group(2)))
                .replaceAll("\\{(id|item)}", names.get("item"))
                .replaceAll("\\{\\w+}", MARK);
    }

    /** All that a change would show in. */
    List<JsonNode> state() {
        return Stream.of(
                        "/definitions",
                        "/variables",
                        "/api-keys",
                        "/events",
                        "/subscriptions",
                        "/dead-letters",
                        "/suggestions",
                        "/jobs",
                        "/item-tables/" + MARK + "/items",
                        "/audit")
                .map(path -> admin.get(path).ok())
                .toList();
    }

    private String valueOf(String after, String variable) {
        if (variable.equals("part") || variable.equals("number")) {
            return "1";
        }
        return switch (after) {
            case "accounts" -> admin.account();
            case "tasks" -> "data-job-find";
            case "items" -> variable.equals("id") ? names.get("item") : MARK;
            default -> names.getOrDefault(after, variable.equals("id") ? names.get("executions") : MARK);
        };
    }

    private void addItems(Api supplier) {
        String shared = admin.account() + ":" + MARK;
        admin.request("POST", "/item-tables/" + MARK + "/items")
                .body("text/csv", "ID,NAME\nA," + MARK)
                .send()
                .ok();
        supplier.request("POST", "/item-tables/" + shared + "/items")
                .body("text/csv", "ID,NAME\nA,new " + MARK)
                .send()
                .ok();
        supplier.post("/tasks/exchange-send-items", Map.of("table", shared)).ok();
        admin.post("/tasks/exchange-receive-items", Map.of("exist", "SUGGEST", "matching", Map.of("first", "ID")))
                .ok();
        names.put("item", first("/item-tables/" + MARK + "/items"));
        names.put("suggestions", first("/suggestions"));
        names.put(
                "comments",
                admin.post("/suggestions/" + names.get("suggestions") + "/comments", Map.of("content", MARK))
                        .ok()
                        .path("id")
                        .asText());
    }

    private String first(String list) {
        return admin.get(list).ok().at("/items/0/id").asText();
    }
}
