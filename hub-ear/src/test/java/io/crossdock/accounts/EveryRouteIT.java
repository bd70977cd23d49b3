package io.crossdock.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.Contract;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Request;
import io.crossdock.testing.Route;
import io.crossdock.testing.Session;
import io.crossdock.testing.User;
import io.crossdock.testing.inside.RouteListServlet;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tries every route that the hub lists: with no key, as another account, and as each role. */
class EveryRouteIT extends HubIT {
    private static final List<String> ROLES = List.of("application", "viewer", "operator", "admin");

    /** Their variables name nothing that another account has. */
    private static final Set<String> UNOWNED = Set.of("PUT /variables/{key}", "POST /tasks/{name}");

    private final JsonNode document = Contract.document(hub.url());
    private final List<Route> routes = Route.allOf(document);
    private final SoftAssertions softly = new SoftAssertions();
    private Victim victim;

    @BeforeEach
    void fillAnAccount() {
        Api admin = newAccount();
        victim = new Victim(admin, newAccount(), jms(admin));
        assertThat(routes).hasSizeGreaterThan(90);
    }

    @Test
    void withoutAKeyNoCallAnswers() {
        Api nobody = new Api(hub.url(), hub.jmsPort(), "main", "not-a-key");
        for (Route route : routes) {
            Request bare =
                    new Request(route.method(), URI.create(hub.url() + "/api/v1" + victim.fill(route.template())));
            softly.assertThat(List.of(bare.send().status(), call(nobody, route).status()))
                    .as("%s", route)
                    .containsOnly(401);
        }
        softly.assertAll();
    }

    @Test
    void anotherAccountFindsNothingAndChangesNothing() {
        List<JsonNode> before = victim.state();
        for (Api stranger : List.of(newAccount(), main)) {
            for (Route route : routes) {
                boolean mainOnly = route.operation().path("x-main-only").asBoolean();
                if (mainOnly && stranger.equals(main)) {
                    continue;
                }
                Answer answer = call(stranger, route);
                if (mainOnly) {
                    softly.assertThat(answer.status()).as("%s", answer).isEqualTo(403);
                } else if (route.template().contains("{") && !UNOWNED.contains(route.toString())) {
                    softly.assertThat(answer.status()).as("%s", answer).isEqualTo(404);
                } else if (!route.template().contains("{")) {
                    softly.assertThat(answer.text()).as("%s", route).doesNotContain(Victim.MARK);
                }
            }
        }
        softly.assertThat(victim.state()).isEqualTo(before);
        softly.assertAll();
    }

    @Test
    void eachRoleMayMakeJustTheCallsThatTheDocumentSays() {
        Map<String, Api> keys = ROLES.stream()
                .collect(Collectors.toMap(
                        role -> role,
                        role -> role.equals("application")
                                ? victim.admin.newKey(role, Victim.MARK)
                                : victim.admin.newKey(role)));
        List<JsonNode> before = victim.state();
        for (String role : ROLES) {
            routes.stream()
                    .filter(route -> !allows(route, role))
                    .map(route -> call(keys.get(role), route))
                    .forEach(answer -> softly.assertThat(answer.status())
                            .as("%s: %s", role, answer)
                            .isEqualTo(403));
        }
        softly.assertThat(victim.state()).isEqualTo(before);
        // Reading comes first, while everything is there to be found.
        for (String method : List.of("GET", "PUT", "PATCH", "POST", "DELETE")) {
            for (String role : ROLES) {
                routes.stream()
                        .filter(route -> route.method().equals(method) && allows(route, role))
                        .map(route -> call(keys.get(role), route))
                        .forEach(answer -> softly.assertThat(answer.status())
                                .as("%s: %s", role, answer)
                                .isLessThan(500)
                                .isNotIn(401, 403, method.equals("GET") ? 404 : 405));
            }
        }
        softly.assertAll();
    }

    @Test
    void theConsoleShowsAStrangerNothingAndLetsNoViewerChangeAnything() {
        Session anonymous = new Session(hub.url(), "none=none");
        Session stranger = User.of(newAccount(), "admin").logIn();
        Session viewer = User.of(victim.admin, "viewer").logIn();
        List<JsonNode> before = victim.state();
        List<String[]> pages = new Request("GET", hub.url().resolve(RouteListServlet.PATH))
                .send()
                .text()
                .lines()
                .filter(line -> line.startsWith("USERS") && !line.endsWith("/logout") && !line.endsWith(" /password"))
                .map(line -> line.split(" ", -1))
                .toList();
        assertThat(pages).hasSizeGreaterThan(80);
        for (String[] page : pages) {
            String path = victim.fill(page[2].replace("{kind}", "topics"));
            Function<Session, Answer> visit = session -> page[1].equals("GET")
                    ? session.get(path)
                    : session.post(
                            path, Map.of("action", "discard", "name", "x", "key", "x", "value", "x", "role", "admin"));
            softly.assertThat(visit.apply(anonymous).header("Location"))
                    .as(path)
                    .startsWith("/console/login");
            softly.assertThat(visit.apply(viewer).status())
                    .as("a viewer at %s %s", page[1], path)
                    .isLessThan(500);
            Answer answer = visit.apply(stranger);
            softly.assertThat(answer.status())
                    .as("a stranger at %s %s", page[1], path)
                    .isLessThan(500);
            if (path.contains(Victim.MARK)) {
                softly.assertThat(answer.status())
                        .as("a stranger at %s %s", page[1], path)
                        .isNotEqualTo(200);
            } else {
                softly.assertThat(answer.text().contains(Victim.MARK))
                        .as("whether a stranger sees it at %s %s", page[1], path)
                        .isFalse();
            }
        }
        softly.assertThat(victim.state()).isEqualTo(before);
        softly.assertAll();
    }

    private static boolean allows(Route route, String role) {
        return !route.operation().path("x-main-only").asBoolean()
                && route.operation()
                        .path("x-roles")
                        .valueStream()
                        .anyMatch(each -> each.asText().equals(role));
    }

    private Answer call(Api api, Route route) {
        // A stranger's own variable must not bear the mark.
        String path =
                victim.fill(route.toString().equals("PUT /variables/{key}") ? "/variables/" + name : route.template());
        Request request = api.request(route.method(), path + (path.endsWith("/trace") ? "?key=x" : ""));
        JsonNode content = route.operation().at("/requestBody/content");
        if (content.has("text/csv")) {
            request.body("text/csv", "sku,ID\nx,x\n");
        } else if (!content.isEmpty()) {
            request.json(least(content.at("/application~1json/schema")));
        }
        return request.send();
    }

    /** The least that fits a schema, so that no call is refused for its body before its caller is looked at. */
    private JsonNode least(JsonNode schema) {
        if (schema.path("$ref").asText().startsWith("#")) {
            return least(document.at(schema.path("$ref").asText().substring(1)));
        } else if (schema.has("$ref")) {
            return Json.parse("{\"DXNotifySubscribers\": false, \"DXEventId\": \""
                    + victim.fill("events/{id}").replace("events/", "") + "\"}");
        } else if (schema.has("enum")) {
            return schema.at("/enum/0");
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        schema.path("required")
                .forEach(member -> object.set(
                        member.asText(), least(schema.path("properties").path(member.asText()))));
        return switch (schema.path("type").asText()) {
            case "string" -> TextNode.valueOf("some-text-of-" + name);
            case "array" -> object.arrayNode();
            default -> object;
        };
    }
}
