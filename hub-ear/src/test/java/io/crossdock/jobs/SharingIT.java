package io.crossdock.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.JobIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Request;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SharingIT extends JobIT {
    private Api supplier;
    private String shared;

    @BeforeEach
    void createSupplier() {
        supplier = newAccount();
        shared = owner.account() + ":shared";
        protect("api_key", owner.key());
    }

    @Test
    void aSharedJobRunsAsItsCallerWithItsOwnersVariablesAndShowsOnlyItsOutput() {
        setVariable("greeting", "hello");
        define("private", "", PAUSE, "");
        share(
                task("own", "data-job-find", "'key': 'private'") + ", "
                        + task(
                                "lent",
                                "data-job-find",
                                "'apiKey': '${workflow.globalVariables.api_key}', 'key': 'private'"),
                "'own': '${own.output.totalElements}', 'lent': '${lent.output.totalElements}', 'greeting': '${workflow.globalVariables.greeting}'");

        JsonNode execution = run(supplier, shared, "'value': 'confidential'");

        String path = "/executions/" + execution.path("id").asText();
        assertThat(outputOf(execution)).isEqualTo(json("{'own': 0, 'lent': 1, 'greeting': 'hello'}"));
        assertThat(execution.has("tasks")).isFalse();
        assertThat(supplier.get(path + "/report").ok().path("tasks")).isEmpty();
        supplier.get(path + "/tasks/2/logs").expect(404);
        supplier.get("/jobs/" + shared + "/export").expect(403);
        assertThat(Json.column(supplier.get("/jobs").ok().path("items"), "key")).containsExactly(shared);
        assertThat(Json.column(owner.get(path).ok().path("tasks"), "input"))
                .containsExactly("null", "{\"key\":\"private\"}");
        assertThat(owner.get(path).text()).doesNotContain("confidential", "hello");
        Api stranger = newAccount();
        stranger.get(path).expect(404);
        stranger.post(path + "/cancel").expect(404);
        stranger.post("/jobs/" + shared + "/executions").expect(404);
    }

    @Test
    void aJobThatIsNoLongerSharedCanNeitherBeRunNorRetried() {
        share(script("boom", "throw 1", ""), "");
        String id = run(supplier, shared, "").path("id").asText();

        owner.apply("jobs: {shared: {pipeline: shared}}");

        supplier.post("/jobs/" + shared + "/executions").expect(404);
        supplier.post("/executions/" + id + "/retry").expect(404);
    }

    @Test
    void aProtectedValueIsStoredAndShownNowhere() {
        String key = "${workflow.globalVariables.api_key}";
        String leak = script("leak", "console.log(data); return data", "'key': 'is " + key + "'")
                .replace("'type'", "'optional': true, 'type'");
        share(
                task("find", "data-job-find", "'apiKey': '" + key + "'") + ", " + leak,
                "'key': '" + key + "', 'why': '${leak.error}'");

        JsonNode output = outputOf(run(supplier, shared, ""));
        outputOf(supplier.post("/tasks/data-job-find", Map.of("apiKey", owner.key()))
                .ok());

        assertThat(output.path("key").asText()).isEqualTo("(protected)");
        assertThat(output.path("why").asText()).contains("'api_key' is protected");
        for (String table : List.of("execution", "execution_step", "job_version", "event")) {
            assertThat(hub.database()
                            .number("select count(*) from " + table + " t where strpos(t::text, ?) > 0", owner.key()))
                    .as(table)
                    .isZero();
        }
    }

    @Test
    void aFileIsOpenToWhoeverHasItsLinkUntilItExpires() {
        String content = "é".repeat(700_000);
        JsonNode upload = supplier.request("POST", "/files?name=big.txt")
                .body("text/plain", content)
                .send()
                .expect(201);
        share(task("copy", "code-execute-javascript", """
                'expression': 'return resources.given + `!`', 'response': 'FILE', 'outputFileName': 'copy.csv',
                'resources': [{'key': 'given', 'file': '${workflow.input.value}', 'loadAs': 'TEXT'}]"""), "'file': '${copy.output.result}'");

        String link = outputOf(run(supplier, shared, "'value': " + upload))
                .at("/file/url")
                .asText();

        Answer download = new Request("GET", hub.url().resolve(link)).send();
        assertThat(download.text()).isEqualTo(content + "!");
        assertThat(download.header("Content-Type")).startsWith("text/csv");
        assertThat(download.header("Content-Disposition")).startsWith("attachment");
        assertThat(new Request("GET", hub.url().resolve(link + "0")).send().status())
                .isEqualTo(404);
        advance(Duration.ofDays(8));
        assertThat(new Request("GET", hub.url().resolve(link)).send().status()).isEqualTo(404);
        assertThat(errorOf(run(supplier, shared, "'value': " + upload))).contains("expired");
    }

    private void share(String tasks, String outputs) {
        define("shared", "shareWith=" + supplier.account(), tasks, outputs);
    }
}
