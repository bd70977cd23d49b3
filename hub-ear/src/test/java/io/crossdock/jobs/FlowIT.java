package io.crossdock.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.JobIT;
import io.crossdock.testing.Json;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FlowIT extends JobIT {
    @Test
    void referencesKeepTheirTypeAndTypedTextIsNeverEvaluated() {
        protect("secret", "s3cr3t");
        define("echo", "", script("first", "return {list: [data.value]}", "'value': '${workflow.input.value}'"), """
                'same': '${first.output.result.list[0]}', 'text': 'n=${workflow.input.value.n} $${x}', 'typed': '<${workflow.input.value.t}>'""");

        JsonNode execution =
                run(owner, "echo", "'value': {'n': 1.5, 'ok': true, 't': '${workflow.globalVariables.secret}'}");

        assertThat(outputOf(execution)).isEqualTo(json("""
                {'same': {'n': 1.5, 'ok': true, 't': '${workflow.globalVariables.secret}'}, 'text': 'n=1.5 ${x}', 'typed': '<${workflow.globalVariables.secret}>'}"""));
    }

    @Test
    void aLoopRunsItsSwitchUntilItsConditionFails() {
        define("count", "", """
                {'taskReferenceName': 'loop', 'type': 'DO_WHILE', 'inputParameters': {'limit': '${workflow.input.value}'}, 'loopCondition': 'iteration < limit', 'loopOver': [
                    {'taskReferenceName': 'choose', 'type': 'SWITCH', 'expression': 'turn', 'inputParameters': {'turn': '${loop.output.iteration}'},
                     'decisionCases': {'2': [{'taskReferenceName': 'two', 'type': 'SET_VARIABLE', 'inputParameters': {'seen': '${workflow.variables.seen}two'}}]},
                     'defaultCase': [{'taskReferenceName': 'other', 'type': 'SET_VARIABLE', 'inputParameters': {'seen': '${workflow.variables.seen}-'}}]}]},
                {'taskReferenceName': 'many', 'type': 'SWITCH', 'evaluatorType': 'cel', 'expression': 'turns > 3', 'inputParameters': {'turns': '${loop.output.iteration}'},
                 'decisionCases': {'true': [{'taskReferenceName': 'stop', 'type': 'TERMINATE',
                    'inputParameters': {'terminationStatus': 'FAILED', 'terminationReason': '${loop.output.iteration} is too many'}}]}}""", "'seen': '${workflow.variables.seen}', 'turns': '${loop.output.iteration}'");

        assertThat(outputOf(run(owner, "count", "'value': 3"))).isEqualTo(json("{'seen': '-two-', 'turns': 3}"));
        assertThat(errorOf(run(owner, "count", "'value': 4"))).isEqualTo("4 is too many");
    }

    @Test
    void aJobCanEndEarlyWithAnOutputOfItsOwn() {
        define(
                "early",
                "",
                "{'taskReferenceName': 'stop', 'type': 'TERMINATE', 'inputParameters': {'terminationStatus': 'COMPLETED', 'workflowOutput': {'a': 1}}}, "
                        + PAUSE,
                "'a': 2");

        assertThat(outputOf(run(owner, "early", ""))).isEqualTo(json("{'a': 1}"));
    }

    @Test
    void anOptionalTaskMayFailAndAnotherEndsTheJobWithItsReason() {
        String optional = script("maybe", "throw `not today`", "").replace("'type'", "'optional': true, 'type'");
        define(
                "lenient",
                "",
                optional,
                "'status': '${maybe.status}', 'why': '${maybe.error}', 'result': '${maybe.output.result}'");
        define(
                "strict",
                "",
                script("one", "return {a: 1}", "") + ", " + script("two", "return 2", "'x': '${one.output.result.b}'"),
                "");

        assertThat(outputOf(run(owner, "lenient", "")))
                .isEqualTo(json("{'status': 'FAILED', 'why': 'The script failed: not today', 'result': null}"));
        assertThat(errorOf(run(owner, "strict", "")))
                .isEqualTo("The task 'two' failed: ${one.output.result.b} refers to nothing: there is no 'b'");
    }

    @Test
    void aRetryGoesOnFromTheFailedTaskWithTheVersionThatItBeganWith() {
        String tasks = script("one", "return 1", "") + ", "
                + script("two", "return data.word", "'word': '${workflow.globalVariables.word}'");
        define("job", "", tasks, "'word': '${two.output.result}'");
        JsonNode failed = run(owner, "job", "");
        String id = failed.path("id").asText();
        assertThat(errorOf(failed)).contains("no variable 'word'");
        assertThat(define("job", "", tasks, "'changed': true").path("version").asInt())
                .isEqualTo(2);
        assertThat(define("job", "", tasks, "'changed': true").path("version").asInt())
                .isEqualTo(2);
        setVariable("word", "hello");

        owner.post("/executions/" + id + "/retry").ok();

        JsonNode retried = finished(owner, id);
        assertThat(outputOf(retried)).isEqualTo(json("{'word': 'hello'}"));
        assertThat(Json.column(retried.path("tasks"), "reference")).containsExactly("one", "two", "two");
        owner.post("/executions/" + id + "/retry").expect(409);
        assertThat(outputOf(run(owner, "job", ""))).isEqualTo(json("{'changed': true}"));
    }

    @Test
    void inputThatDoesNotFitIsRefusedByNameAndStartsNothing() {
        owner.post(
                        "/jobs",
                        json(
                                "{'key': 'form', 'userInputs': [{'key': 'a', 'required': true}, {'key': 'n', 'type': 'NUMBER'}], 'tasks': [%s]}"
                                        .formatted(PAUSE)))
                .ok();

        assertThat(owner.post("/jobs/form/executions", json("{'input': {'n': 'one', 'b': 1}}"))
                        .expect(422)
                        .path("detail")
                        .asText())
                .isEqualTo("input.a: is required; input.n: must be a number; input.b: is not an input of this job");
        assertThat(owner.get("/executions").ok().path("items")).isEmpty();
    }

    @Test
    void aValueThatKeepsDoublingIsStopped() {
        define("double", "", """
                {'taskReferenceName': 'loop', 'type': 'DO_WHILE', 'loopCondition': 'true', 'loopOver': [{'taskReferenceName': 'grow', 'type': 'SET_VARIABLE',
                 'inputParameters': {'v': ['${workflow.input.value}', '${workflow.variables.v}', '${workflow.variables.v}']}}]}""", "");

        assertThat(errorOf(run(owner, "double", "'value': '" + "x".repeat(2 << 20) + "'")))
                .contains("larger than 16 MiB");
    }

    @Test
    void aJobPastItsTimeoutFails() {
        owner.post("/jobs", json("{'key': 'slow', 'timeoutSeconds': 60, 'tasks': [%s]}".formatted(PAUSE)))
                .ok();
        String id = queue(owner, "slow");
        awaitWaiting(id);

        advance(Duration.ofSeconds(61));

        assertThat(errorOf(finished(owner, id))).contains("timeoutSeconds");
    }

    @Test
    void aJobThatRanPastItsTimeoutGetsItsTimeAgainWhenRetried() {
        owner.post(
                        "/jobs",
                        json("{'key': 'slow', 'timeoutSeconds': 900, 'tasks': [%s, %s]}"
                                .formatted(PAUSE, PAUSE.replace("pause", "second"))))
                .expect(201);
        String id = queue(owner, "slow");
        awaitWaiting(id);
        advance(PAST_PAUSE);
        await("the second pause")
                .until(() -> execution(id).at("/tasks/1/status").asText().equals("WAITING"));
        advance(Duration.ofMinutes(5));
        assertThat(errorOf(finished(owner, id))).contains("timeoutSeconds");

        owner.post("/executions/" + id + "/retry").ok();
        awaitWaiting(id);
        advance(PAST_PAUSE);

        assertThat(finished(owner, id).path("status").asText()).isEqualTo("COMPLETED");
    }

    @Test
    void aRunawayScriptFailsOnlyItsOwnTask() {
        String path = "/tasks/code-execute-javascript";

        assertThat(errorOf(owner.post(path, json("{'expression': 'for (;;) {}', 'timeoutSeconds': 1}"))
                        .expect(200)))
                .contains("limit of 1s");
        assertThat(errorOf(owner.post(
                                path, json("{'expression': 'const a = []; for (;;) a.push(new Uint8Array(1 << 20))'}"))
                        .expect(200)))
                .contains("memory limit");
        assertThat(outputOf(owner.post(path, json("{'expression': 'return data', 'data': '${workflow.input.x}'}"))
                        .expect(200)))
                .isEqualTo(json("{'result': '${workflow.input.x}'}"));
    }

    @Test
    void aTaskThatRunsAloneHasAReportInBothForms() {
        String id = owner.post(
                        "/tasks/code-execute-javascript",
                        json("{'expression': 'console.error(`<b>` + String.fromCharCode(1)); return 1'}"))
                .ok()
                .path("id")
                .asText();
        String report = "/executions/" + id + "/report";

        assertThat(owner.request("GET", report)
                        .header("Accept", "application/xml")
                        .send()
                        .text())
                .contains(
                        "<Report task=\"code-execute-javascript\" start-at=",
                        "job-cid=\"" + id + "\"",
                        "duration-ms=",
                        "<Input name=\"request\">")
                .contains("<Log type=\"error\" code=\"SCRIPT_LOG\"><Message>&lt;b>\uFFFD</Message></Log>");
        assertThat(owner.get(report).ok().at("/tasks/0/logs/0/message").asText())
                .isEqualTo("<b>\u0001");
        assertThat(owner.get("/executions/" + id + "/tasks/1/logs?type=info")
                        .ok()
                        .path("items"))
                .isEmpty();
        owner.post("/tasks/no-such-task").expect(404);
        owner.newKey("viewer").post("/tasks/data-job-find").expect(403);
    }

    @Test
    void everyTaskFailsOnAParameterThatItDoesNotKnow() {
        JsonNode names = owner.get("/tasks").ok().path("items");

        assertThat(names).isNotEmpty().allSatisfy(task -> {
            assertThat(task.asText()).matches("[a-z]+(-[a-z]+)+");
            assertThat(errorOf(owner.post("/tasks/" + task.asText(), Map.of("DXUnheardOf", 1))
                            .expect(200)))
                    .doesNotContain("fault");
        });
    }

    @Test
    void aKilledHubResumesAJobAfterItsLastFinishedTask() {
        owner.apply(
                "{applications: {a: {}}, topics: {t: {tables: {row: {fields: {n: integer}}}}}, publications: {p: {application: a, topic: t}}}");
        String busy = script("busy", "for (const end = Date.now() + 2000; Date.now() < end; ); return 1", "");
        define(
                "job",
                "",
                task("publish", "hub-publish", "'publication': 'p', 'records': [{'n': 1}]") + ", " + busy,
                "'stored': '${publish.output.counts.stored}'");
        String id = queue(owner, "job");
        await("the second task runs").until(() -> execution(id).path("tasks").size() == 2);

        hub.kill();
        assertThat(hub.database().text("select phase from execution where id = ?", Long.valueOf(id)))
                .isEqualTo("RUNNING");
        hub.restart();
        advance(Duration.ofSeconds(31));

        JsonNode resumed = finished(owner, id);
        assertThat(outputOf(resumed)).isEqualTo(json("{'stored': 1}"));
        assertThat(Json.column(resumed.path("tasks"), "reference")).containsExactly("publish", "busy");
        assertThat(owner.get("/events?publication=p").ok().path("items")).hasSize(1);
    }
}
