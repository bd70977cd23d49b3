package io.crossdock.drafting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.WebService;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TrialsIT extends HubIT {
    private static final String PLAN = """
            plans:
              - table: order
                condition: total > 0
                map: {ref: id, share: 100 / (total - 5)}
                request: {path: /orders}
                response:
                  initialPath: results
                  key: {ref: ref}
                  fields: {counterpart: number, state: state}
                  failedWhen: response.state == 'refused'
                  reason: why
                  children: {line: {path: lines, key: {sku: sku}, fields: {counterpart: number}}}
            """;

    private final WebService service = webService();

    @BeforeEach
    void define() {
        apply("""
                applications: {$name: {}}
                connections: {$name: {type: http, url: "%s", token: first-secret}}
                topics:
                  $name:
                    type: full
                    tables:
                      order: {key: [id], fields: {id: text, total: decimal}}
                      line: {parent: order, key: [sku], fields: {sku: text}}
                publications: {$name: {application: $name, topic: $name}}
                """.formatted(service.url()));
        main.tryPublish(name, "application/json", """
                [{"id": "A", "total": 10, "line": [{"sku": "K1"}]}, {"id": "B", "total": 0, "line": []},
                 {"id": "C", "total": 5, "line": []}, {"id": "D", "total": 55, "line": []}, {"id": "E", "total": 6, "line": []}]
                """).ok();
    }

    @Test
    void unsavedPlansArePreviewedOnRealRecordsAndNothingIsSent() {
        JsonNode trial =
                send("plans", "topic: $name\nconnection: $name\n" + PLAN).ok().at("/items/0");

        assertThat(Json.column(trial.path("records"), "fate"))
                .containsExactly("SELECTED", "LEFT_OUT", "FAILED", "SELECTED", "SELECTED");
        assertThat(trial.at("/records/0/values").toString()).isEqualTo("[\"A\",\"20\"]");
        assertThat(trial.at("/records/2/reason").asText()).contains("share");
        assertThat(service.calls()).isEmpty();
    }

    @Test
    void aPreviewAlsoShowsAFailureFurtherDown() {
        String orders = IntStream.range(0, 30)
                .mapToObj(n -> "{\"id\": \"N" + n + "\", \"total\": " + n + ", \"line\": []}")
                .collect(Collectors.joining(",", "[", "]"));
        main.tryPublish(name, "application/json", orders).ok();

        JsonNode records = send("plans", "{topic: $name, plans: [{table: order, map: {share: 1 / (total - 20)}}]}")
                .ok()
                .at("/items/0/records");

        assertThat(records).hasSize(9);
        assertThat(records.at("/8/key/0").asText()).isEqualTo("N20");
    }

    @Test
    void aWrongExpressionIsRefusedWithItsPlace() {
        JsonNode refusal = send("plans", "{topic: $name, plans: [{table: order, map: {net: totl * 2}}]}")
                .expect(422);

        assertThat(refusal.at("/problems/0/path").asText()).isEqualTo("plans[0].map.net");
        assertThat(refusal.at("/problems/0/message").asText()).contains("totl");
    }

    @Test
    void aPastedReplyIsMatchedToRecordsAndTheirChildren() {
        apply("subscriptions:\n  $name:\n"
                + ("application: $name\ntopic: $name\nconnection: $name\n" + PLAN).indent(4));

        JsonNode trial = send("reply/" + name, """
                {"results": [{"ref": "D", "state": "refused", "why": "too dear"}, {"ref": "Z"},
                             {"ref": "A", "number": 70, "state": "open", "lines": [{"sku": "K1", "number": 71}]}]}
                """).ok();

        assertThat(Json.column(trial.path("records"), "reading")).containsExactly("ACCEPTED", "ACCEPTED", "REFUSED");
        assertThat(Json.column(trial.path("records"), "counterpart")).startsWith("70", "71");
        assertThat(trial.at("/records/0/written/state").asText()).isEqualTo("open");
        assertThat(trial.at("/records/2/reason").asText()).contains("too dear");
        assertThat(trial.path("unmentioned").asInt()).isEqualTo(1);
        assertThat(trial.at("/remarks/0").asText()).contains("unknown key 'Z'");
        send("reply/" + name, "{broken").expect(422);
        assertThat(service.calls()).isEmpty();
    }

    @Test
    void aConnectionIsTestedWithItsSecretWhichIsNeverQuoted() {
        assertThat(main.post("/trials/connection/" + name).ok().path("works").asBoolean())
                .isTrue();
        assertThat(service.calls()).singleElement().satisfies(call -> {
            assertThat(call.method()).isEqualTo("HEAD");
            assertThat(call.header("Authorization")).isEqualTo("Bearer first-secret");
        });

        service.answer(call -> new WebService.Response(401, ""));
        JsonNode refused = main.post("/trials/connection/" + name).ok();

        assertThat(refused.path("works").asBoolean()).isFalse();
        assertThat(refused.path("message").asText()).contains("401").doesNotContain("first-secret");
    }

    @Test
    void everyTypeOfConnectionCanBeTested() {
        apply("itemTables: {$name: {fields: {EAN: identifier}}}");

        assertThat(List.of("{type: folder, path: $name}", "{type: jms}", "{type: items, table: $name}"))
                .allSatisfy(connection -> assertThat(send("connection", connection)
                                .ok()
                                .path("works")
                                .asBoolean())
                        .isTrue());
        assertThat(send("connection", "{type: items, table: missing}")
                        .ok()
                        .path("works")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aTestObeysRolesAndAllowedHosts() {
        Map<String, String> connection = Map.of("type", "http", "url", service.url());

        newKey("operator").post("/trials/connection", connection).expect(403);
        newKey("viewer").post("/trials/connection/" + name).expect(403);
        newAccount().post("/trials/connection", connection).expect(422);
        newAccount().post("/trials/connection/" + name).expect(404);
        assertThat(service.calls()).isEmpty();
    }

    @Test
    void aScheduleIsWordedWithItsNextRuns() {
        JsonNode schedule =
                send("schedule", "{cron: '30 6 * * MON', zone: Asia/Tokyo}").ok();

        assertThat(schedule.path("words").asText()).isEqualTo("At 06:30, on Monday");
        assertThat(schedule.path("next").valueStream().map(JsonNode::asText))
                .hasSize(5)
                .allMatch(run -> run.endsWith("T21:30:00Z"));
        send("schedule", "{cron: '0 0 30 2 *'}").expect(422);
    }

    @Test
    void aDiffNamesEachSettingButNoSecretAndChangesNothing() {
        JsonNode before = main.get("/definitions").ok();

        Answer diff = send("definitions", """
                connections: {$name: {type: http, url: "%s", token: second-secret, timeout: 5s}}
                publications: {$name: {application: $name, topic: $name}}
                """.formatted(service.url()));

        assertThat(Json.column(diff.ok().path("items"), "change")).containsExactly("UPDATED", "UNCHANGED");
        assertThat(diff.json().at("/items/0/differences").toString())
                .isEqualTo("[{\"path\":\"timeout\",\"from\":null,\"to\":\"5s\"}]");
        assertThat(diff.text()).doesNotContain("-secret");
        assertThat(main.get("/definitions").ok()).isEqualTo(before);
    }

    private Answer send(String trial, String body) {
        return main.request("POST", "/trials/" + trial)
                .body("application/yaml", named(body))
                .send();
    }
}
