package io.crossdock.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.JobIT;
import io.crossdock.testing.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PipelinesIT extends JobIT {
    private static final String WAIT = "'wait': true";

    @Test
    void aPipelineRunsOneJobAtATimeInTheOrderOfArrival() {
        define("slow", "pipeline=line", PAUSE, "");
        define("quick", "pipeline=line", task("find", "data-job-find", ""), "");
        String first = queue(owner, "slow");
        List<String> later =
                Stream.generate(() -> queue(owner, "quick")).limit(8).toList();
        awaitWaiting(first);

        JsonNode queue = owner.get("/pipelines").ok().at("/items/0/queue");
        assertThat(Json.column(queue, "id")).startsWith(first).endsWith(later.toArray(String[]::new));
        assertThat(Json.column(queue, "status").subList(1, 9)).containsOnly("PENDING");

        assertThat(owner.post("/executions/" + first + "/cancel")
                        .ok()
                        .path("status")
                        .asText())
                .isEqualTo("CANCELLED");

        List<Instant> times = later.stream()
                .map(id -> finished(owner, id))
                .flatMap(ended -> Stream.of(ended.at("/tasks/0/startedAt"), ended.path("endedAt")))
                .map(time -> Instant.parse(time.asText()))
                .toList();
        assertThat(times).isSorted();
        owner.post("/executions/" + first + "/cancel").expect(409);
    }

    @Test
    void aWaitHoldsNoLeaseAndEndsWithTheOtherJob() {
        define("inner", "", PAUSE, "'answer': 42");
        define(
                "outer",
                "",
                call("run", "inner", WAIT),
                "'answer': '${run.output.result.json[0].response.output.answer}'");
        String id = queue(owner, "outer");
        awaitWaiting(id);
        JsonNode child = owner.event(id).at("/children/0");
        assertThat(child.path("name").asText()).isEqualTo("inner");
        awaitWaiting(child.path("id").asText());
        assertThat(hub.database()
                        .number("select count(held_until) from lease where definition_id = ?", -Long.parseLong(id)))
                .isZero();

        advance(PAST_PAUSE);

        assertThat(outputOf(finished(owner, id))).isEqualTo(json("{'answer': 42}"));
    }

    @Test
    void aFailureOfTheOtherJobFailsTheCallerUnlessItSaysOtherwise() {
        define("inner", "", script("boom", "throw `broken`", ""), "");
        define("strict", "", call("run", "inner", WAIT), "");
        define(
                "lenient",
                "",
                call("run", "inner", WAIT + ", 'waitOptions': {'failOnError': false}") + ", "
                        + call("again", "inner", "'wait': false"),
                "'status': '${run.output.result.json[0].response.status}'");

        assertThat(errorOf(run(owner, "strict", ""))).contains("'inner' ended as FAILED", "broken");
        JsonNode lenient = run(owner, "lenient", "");
        assertThat(outputOf(lenient)).isEqualTo(json("{'status': 'FAILED'}"));
        assertThat(owner.event(lenient.path("id").asText()).path("children")).hasSize(2);
    }

    @Test
    void aWaitEndsAtItsTimeout() {
        define("inner", "", PAUSE, "");
        define("outer", "", call("run", "inner", WAIT + ", 'waitOptions': {'timeoutSeconds': 60}"), "");
        String id = queue(owner, "outer");
        awaitWaiting(id);

        advance(Duration.ofSeconds(61));

        assertThat(errorOf(finished(owner, id))).contains("did not end within 60 seconds");
    }

    @Test
    void aWaitOnOnesOwnPipelineFailsAtOnceAndStartsNothing() {
        define("inner", "pipeline=line", PAUSE, "");
        define("outer", "pipeline=line", call("run", "inner", WAIT), "");

        assertThat(errorOf(run(owner, "outer", ""))).contains("could never end", "same pipeline");
        assertThat(owner.get("/executions?job=inner").ok().path("items")).isEmpty();
    }

    @Test
    void ofTwoJobsThatWaitForEachOthersPipelineOneFailsAndTheOtherGoesOn() {
        define("helps-left", "pipeline=left", task("find", "data-job-find", ""), "");
        define("helps-right", "pipeline=right", task("find", "data-job-find", ""), "");
        define("left", "pipeline=left", PAUSE + ", " + call("run", "helps-right", WAIT), "");
        define("right", "pipeline=right", PAUSE + ", " + call("run", "helps-left", WAIT), "");
        List<String> ids = List.of(queue(owner, "left"), queue(owner, "right"));
        ids.forEach(this::awaitWaiting);

        advance(PAST_PAUSE);

        List<JsonNode> ended = ids.stream().map(id -> finished(owner, id)).toList();
        assertThat(Json.column(ended, "status")).containsExactlyInAnyOrder("COMPLETED", "FAILED");
        assertThat(Json.column(ended, "error")).anyMatch(error -> error.contains("could never end"));
    }

    @Test
    void aJobThatStartsItselfComesToAnEnd() {
        define("again", "", call("run", "again", "'wait': false"), "");

        queue(owner, "again");

        await("the chain is cut")
                .untilAsserted(() -> assertThat(owner.get("/executions")
                                .ok()
                                .at("/items/0/error")
                                .asText())
                        .contains("20 deep"));
    }
}
