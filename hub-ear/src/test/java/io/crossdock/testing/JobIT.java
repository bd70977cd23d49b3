package io.crossdock.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** The base of the tests of jobs. In their JSON, ' stands for " and ` for '. Each test has an account of its own. */
public abstract class JobIT extends HubIT {
    /** Holds a job until the clock is stepped, or the execution is cancelled. */
    protected static final String PAUSE =
            "{'taskReferenceName': 'pause', 'type': 'WAIT', 'inputParameters': {'duration': '10m'}}";

    protected static final Duration PAST_PAUSE = Duration.ofMinutes(11);

    protected Api owner;

    @BeforeEach
    protected final void createOwner() {
        owner = newAccount();
    }

    protected static JsonNode json(String text) {
        return Json.parse(text.replace('\'', '"').replace('`', '\''));
    }

    protected static String task(String reference, String name, String parameters) {
        return "{'name': '%s', 'taskReferenceName': '%s', 'type': 'SUB_WORKFLOW', 'inputParameters': {%s}}"
                .formatted(name, reference, parameters);
    }

    protected static String script(String reference, String code, String data) {
        return task(reference, "code-execute-javascript", "'expression': '%s', 'data': {%s}".formatted(code, data));
    }

    protected static String call(String reference, String job, String parameters) {
        return task(reference, "data-job-execution-create", """
                %s, 'request': {'method': 'INLINE', 'json': {'operations': [{'key': 'a', 'element': {},
                    'lookups': [{'taskName': 'data-job-find', 'assign': 'element.jobId', 'entityKey': '%s'}]}]}}""".formatted(parameters, job));
    }

    /** Imports a job that has one optional input, {@code value}. */
    protected final JsonNode define(String key, String query, String tasks, String outputs) {
        String job =
                "{'key': '%s', 'userInputs': [{'key': 'value', 'type': 'JSON'}], 'tasks': [%s], 'outputParameters': {%s}}"
                        .formatted(key, tasks, outputs);
        return owner.post("/jobs?" + query, json(job)).expect(201);
    }

    protected static JsonNode run(Api api, String key, String input) {
        return api.post("/jobs/" + key + "/executions?wait=true", json("{'input': {" + input + "}}"))
                .expect(201);
    }

    protected static String queue(Api api, String key) {
        return api.post("/jobs/" + key + "/executions").expect(201).path("id").asText();
    }

    protected static JsonNode finished(Api api, String id) {
        return api.get("/executions/" + id + "?wait=true").ok();
    }

    protected final JsonNode execution(String id) {
        return owner.get("/executions/" + id).ok();
    }

    protected final void awaitWaiting(String id) {
        await("execution " + id + " waits")
                .until(() -> Json.column(execution(id).path("tasks"), "status").contains("WAITING"));
    }

    protected static JsonNode outputOf(JsonNode execution) {
        assertThat(execution.path("status").asText()).as("%s", execution).isEqualTo("COMPLETED");
        return execution.path("output");
    }

    protected static String errorOf(JsonNode execution) {
        assertThat(execution.path("status").asText()).as("%s", execution).isEqualTo("FAILED");
        return execution.path("error").asText();
    }

    protected final void setVariable(String key, String value) {
        owner.put("/variables/" + key, Map.of("value", value, "protected", false))
                .ok();
    }

    protected final void protect(String key, String value) {
        owner.put("/variables/" + key, Map.of("value", value, "protected", true))
                .ok();
    }
}
