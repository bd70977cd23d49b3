package io.crossdock.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.JobIT;
import io.crossdock.testing.Json;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TriggersIT extends JobIT {
    private static final String FIND = task("find", "data-job-find", "");

    @BeforeEach
    void defineTopic() {
        owner.apply("""
                applications: {erp: {}}
                topics: {stock: {tables: {row: {fields: {n: integer}}}}, totals: {tables: {row: {fields: {n: integer}}}}}
                publications: {stock: {application: erp, topic: stock}, totals: {application: erp, topic: totals}}
                """);
    }

    @Test
    void aScheduleStartsAJobWithItsStoredInput() {
        define("nightly", "", FIND, "'value': '${workflow.input.value}'");
        owner.apply("jobs: {nightly: {pipeline: nightly, schedule: {cron: '0 * * * *'}, input: {value: 7}}}");

        advance(Duration.ofHours(1));

        String id = await("the schedule fires")
                .until(() -> owner.get("/executions").ok().at("/items/0/id").asText(), found -> !found.isEmpty());
        assertThat(outputOf(finished(owner, id))).isEqualTo(json("{'value': 7}"));
        owner.delete("/definitions/jobs/nightly");
    }

    @Test
    void aPreProcessFillsItsPublicationAndAPostProcessReadsTheDelivery() {
        define(
                "fill",
                "",
                task("add", "hub-publish", "'eventId': '${workflow.input.DXEventId}', 'records': [{'n': 2}, {'n': 3}]"),
                "");
        define(
                "sum",
                "",
                String.join(
                        ", ",
                        task("read", "hub-read-publication", "'eventId': '${workflow.input.DXEventId}'"),
                        script(
                                "add",
                                "return [{n: data.rows.reduce((sum, row) => sum + row.n, 0)}]",
                                "'rows': '${read.output.records}'"),
                        task("publish", "hub-publish", "'publication': 'totals', 'records': '${add.output.result}'")),
                "");
        owner.apply("""
                publications: {stock: {application: erp, topic: stock, preProcess: {job: fill}}}
                subscriptions: {summed: {application: erp, topic: stock, postProcess: {job: sum}}}
                """);

        String id = owner.start("stock");

        assertThat(owner.ended(id).path("status").asText()).isEqualTo("COMPLETE");
        JsonNode delivery = owner.ended(owner.child(id, "summed"));
        assertThat(delivery.path("status").asText()).isEqualTo("COMPLETE");
        assertThat(Json.column(delivery.path("children"), "type")).containsExactly("EXECUTION", "POST_PROCESS");
        assertThat(owner.records(owner.get("/events?publication=totals")
                        .ok()
                        .at("/items/0/id")
                        .asText()))
                .isEqualTo(json("[{'n': 5}]"));
    }

    @Test
    void aPreProcessThatCannotRunFailsItsPublicationWithTheReason() {
        owner.post(
                        "/jobs",
                        json("{'key': 'needy', 'userInputs': [{'key': 'a', 'required': true}], 'tasks': [%s]}"
                                .formatted(FIND)))
                .ok();
        owner.apply("publications: {stock: {application: erp, topic: stock, preProcess: {job: needy}}}");

        JsonNode publication = owner.ended(owner.start("stock"));

        assertThat(publication.path("status").asText()).isEqualTo("ERROR");
        assertThat(publication.path("history").toString()).contains("input.a: is required");
        assertThat(owner.tryApply("publications: {stock: {application: erp, topic: stock, preProcess: {job: other}}}")
                        .expect(422)
                        .toString())
                .contains("preProcess.job");
        owner.delete("/definitions/jobs/needy").expect(409);
    }

    @Test
    void aTaskNotifiesAsAWorkflowDoes() {
        String id = owner.start("stock", "n\n1\n");

        outputOf(owner.post("/tasks/hub-notify", Map.of("DXEventId", id, "DXNotifySubscribers", true))
                .ok());

        assertThat(owner.status(id)).isEqualTo("COMPLETE");
    }

    @Test
    void anExecutionIsAnEventThatRaisesAnAlertAndGoesWithItsRetention() {
        define("brief", "", script("boom", "console.log(1); throw `broken`", ""), "");
        owner.apply("jobs: {brief: {pipeline: brief, retention: 1h}}");
        String id = run(owner, "brief", "").path("id").asText();

        JsonNode listed = owner.get("/events?type=EXECUTION").ok().at("/items/0");
        assertThat(Stream.of("id", "name", "status")
                        .map(member -> listed.path(member).asText()))
                .containsExactly(id, "brief", "ERROR");
        assertThat(owner.newKey("application", "erp").get("/events").ok().path("items"))
                .isEmpty();
        await("the alert")
                .untilAsserted(() -> assertThat(owner.get("/alerts").text()).contains("job/brief", "broken"));

        advance(Duration.ofMinutes(61));

        owner.get("/events/" + id).expect(404);
        assertThat(hub.database().number("select count(*) from report_page where execution_id = ?", Long.valueOf(id)))
                .isZero();
    }
}
