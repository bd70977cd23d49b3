package io.crossdock.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CollectingIT extends ExchangeIT {
    private static final String BY_SECOND = "'exist': 'UPDATE', 'matching': {'first': 'ID2'}";

    @Test
    void identifiersAreTriedInOrderAndTheReportHasTheItemBeforeAndAfter() {
        define(FIELDS, "partitions: [ACTIVES]");
        load(owner, "ID1,ID2\nA,1\nB,2\nC,42\n");
        send(supplier, "ID1,ID2\n a,1\nZ,42\nN,7\n");

        JsonNode execution = collect("'exist': 'UPDATE', 'matching': {'first': 'ID1', 'second': 'ID2'}");

        assertThat(counts(execution.path("output"))).isEqualTo("created=1 updated=1 unchanged=1");
        assertThat(items(owner)).containsExactly("A 1 - -", "B 2 - -", "Z 42 - -", "N 7 - -");
        assertThat(statuses()).containsOnly("ACKNOWLEDGED");
        assertThat(logs(execution))
                .endsWith(
                        "info ITEM_UPDATED_IN_COLLECT {identifiersBeforeCollect:{ID1:C,ID2:42},identifiersAfterCollect:{ID1:Z,ID2:42},partitionKey:ACTIVES,tableKey:P}",
                        "info ITEM_CREATED_IN_COLLECT {identifiersBeforeCollect:{},identifiersAfterCollect:{ID1:N,ID2:7},partitionKey:ACTIVES,tableKey:P}");
        assertThat(owner.request("GET", report(execution))
                        .header("Accept", "application/xml")
                        .send()
                        .text())
                .contains(
                        "<Report task=\"exchange-receive-items\"",
                        "<Log type=\"info\" code=\"ITEM_CREATED_IN_COLLECT\">",
                        "<Metadata-Collection name=\"identifiersAfterCollect\">",
                        "<Metadata name=\"ID1\">N</Metadata>");
    }

    @Test
    void theFifthIdentifierIsTriedWhenFourHaveNoMatch() {
        define(
                FIELDS.replace("ID2: identifier", "ID2: identifier, ID3: identifier, ID4: identifier, ID5: identifier"),
                "");
        load(owner, "ID1,ID2,ID3,ID4,ID5\nA,a2,a3,a4,a5\nB,b2,b3,b4,b5\n");
        send(supplier, "ID1,ID2,ID3,ID4,ID5\nZ,z2,z3,z4,b5\n");

        assertThat(
                        collected(
                                "'exist': 'UPDATE', 'matching': {'first': 'ID1', 'second': 'ID2', 'third': 'ID3', 'fourth': 'ID4', 'fifth': 'ID5'}"))
                .isEqualTo("updated=1");
        assertThat(items(owner)).containsExactly("A a2 a3 a4 a5 - -", "Z z2 z3 z4 b5 - -");
    }

    @Test
    void aScreenDecidesWhatIsSuggested() {
        define(FIELDS, supplier.account() + ": {texts: {send: [NAME]}}", "");
        load(owner, "ID1,NAME,PRICE\nA,Mug,1\n");
        send(supplier, "ID1,NAME,PRICE\nA,Beaker,9\n");

        assertThat(logs(collect(SUGGEST)))
                .containsExactly("info SUGGESTION_CREATED {identifiers:{ID1:A},partitionKey:default,screenKey:texts}");
        assertThat(Json.column(suggestions(owner, "").get(0).path("changes"), "field"))
                .containsExactly("NAME");
        assertThat(items(owner)).containsExactly("A - Mug 1");
    }

    @Test
    void eachBadItemIsRejectedWithItsCodeAndTheOthersGoOn() {
        define(FIELDS, "");
        load(owner, "ID1,ID2,NAME\nA,1,Secret\nB,2,Secret\nC,3,Secret\nD,3,Secret\n");
        send(supplier, "ID1,ID2\nA,2\nE,\nF,3\nG,1\nH,1\nI,8\nJ,9\n");
        define(FIELDS, "quota: 5");

        JsonNode execution = collect(BY_SECOND);

        assertThat(logs(execution))
                .filteredOn(line -> line.startsWith("error"))
                .containsExactly(
                        "error IDENTIFIER_ALREADY_EXISTS {identifiers:{ID1:A,ID2:2},partitionKey:default,tableKey:P}",
                        "error IDENTIFIER_NOT_FOUND {identifiers:{ID1:E},partitionKey:default,tableKey:P}",
                        "error SEVERAL_ITEMS_MATCH {identifiers:{ID1:F,ID2:3},partitionKey:default,tableKey:P}",
                        "error IDENTIFIER_ALREADY_EXISTS {identifiers:{ID1:H,ID2:1},partitionKey:default,tableKey:P}",
                        "error ITEM_QUOTA_ERROR {quota:5,identifier:J,partitionKey:default,tableKey:P}");
        assertThat(items(owner))
                .containsExactly("G 1 Secret -", "B 2 Secret -", "C 3 Secret -", "D 3 Secret -", "I 8 - -");
        assertThat(suggestions(supplier, "status=rejected"))
                .hasSize(5)
                .allSatisfy(rejected -> assertThat(rejected.path("comments")).hasSize(1));
        assertThat(supplier.get("/suggestions").text()
                        + supplier.get("/events").text()
                        + supplier.get("/sendings").text())
                .doesNotContain("Secret", "'B'", "\"B\"");
        supplier.get(report(execution)).expect(404);
    }

    @Test
    void matchingByAnArchivedIdentifierRejects() {
        define(FIELDS, "");
        send(supplier, "ID1,ID2\nA,1\n");
        define(FIELDS.replace("ID2: identifier", "ID2: {type: identifier, archived: true}"), "");

        assertThat(logs(collect(BY_SECOND)))
                .containsExactly(
                        "error IDENTIFIER_IS_ARCHIVED {identifiers:{ID1:A,ID2:1},partitionKey:default,tableKey:P}");
    }

    @Test
    void matchingByAnIdentifierThatNoScreenSendsRejectsWithoutNamingIt() {
        define(FIELDS, supplier.account() + ": {texts: {see: [NAME]}}", "");
        send(supplier, "ID1\nA\n");

        assertThat(logs(collect(BY_SECOND)))
                .containsExactly(
                        "error NO_MATCHING_OPTIONS_RECEIVED {identifiers:{ID1:A},partitionKey:default,tableKey:P}");
        assertThat(supplier.get("/suggestions").text()).doesNotContain("ID2");
    }

    @Test
    void aRejectionNamesNoHiddenIdentifierOnceTheSharingHasEnded() {
        define(FIELDS, supplier.account() + ": {texts: {see: [NAME]}}", "");
        send(supplier, "ID1\nA\n");
        define(FIELDS, "", "");

        assertThat(collected(BY_SECOND)).isEqualTo("rejected=1");
        assertThat(supplier.get("/suggestions").text()).contains("REJECTED").doesNotContain("ID2");
    }

    @Test
    void aFieldKeepsItsTypeWhileAnOpenSuggestionHasAValueForIt() {
        define(FIELDS, "");
        send(supplier, "ID1,NAME\nA,Mug\n");
        supplier.post(path(supplier, "/delete"), json("{'partition': '*'}")).ok();
        String numbered = FIELDS.replace("NAME: text", "NAME: number");

        tryDefine(numbered, "", "").expect(422);
        collect(SUGGEST + ", 'missing': 'REJECT'");
        define(numbered, "");
    }

    @Test
    void listsOfSuggestionsArePagedByStatusSendingAndItem() {
        define(FIELDS, "");
        String rows = IntStream.range(0, 600)
                .mapToObj(i -> "K" + i + "," + (i % 100 == 0 ? "" : i) + "\n")
                .collect(Collectors.joining("", "ID1,ID2\n", ""));
        String first = send(supplier, rows);
        collect(BY_SECOND);
        send(supplier, rows);
        String item = "item=" + listed(supplier).at("/300/id").asText();

        assertThat(paged(owner, "status=rejected&limit=1", "identifier"))
                .containsExactly("K500", "K400", "K300", "K200", "K100", "K0");
        assertThat(paged(owner, "limit=250", "id")).hasSize(1_200).doesNotHaveDuplicates();
        assertThat(paged(supplier, "limit=99&sending=" + first, "sendingId"))
                .hasSize(600)
                .containsOnly(first);
        assertThat(paged(supplier, "limit=1&" + item, "status")).containsExactly("SENT", "REJECTED");
        assertThat(paged(owner, item, "id")).isEmpty();
        assertThat(paged(newAccount(), item, "id")).isEmpty();
        owner.get("/suggestions/" + first + "00000601").expect(404);
    }

    @Test
    void anItemWithoutAMatchCanBeRejected() {
        define(FIELDS, "");
        send(supplier, "ID1\nA\n");

        assertThat(logs(collect(SUGGEST + ", 'missing': 'REJECT'")))
                .singleElement()
                .asString()
                .startsWith("error NO_ITEM_MATCHES");
        assertThat(items(owner)).isEmpty();
    }

    @Test
    void anInvalidParameterFailsTheTaskBeforeAnythingChanges() {
        define(FIELDS, "");
        send(supplier, "ID1\nA\n");

        for (String parameters : List.of(
                UPDATE.replace("UPDATE", "MERGE"),
                "'exist': 'UPDATE'",
                UPDATE.replace("'ID1'", "'ID1', 'second': 'NAME'"),
                UPDATE + ", 'handleDeletedValues': 'perhaps'",
                UPDATE + ", 'table': 'Q'")) {
            assertThat(task(owner, "exchange-receive-items", "{" + parameters + "}")
                            .path("status")
                            .asText())
                    .as(parameters)
                    .isEqualTo("FAILED");
        }
        assertThat(task(supplier, "exchange-receive-items", "{" + UPDATE + ", 'table': '" + table(supplier) + "'}")
                        .path("status")
                        .asText())
                .isEqualTo("FAILED");
        assertThat(task(owner, "exchange-send-items", "{'table': 'P'}")
                        .path("error")
                        .asText())
                .contains("your own");
        assertThat(statuses()).containsExactly("SENT");
    }

    @Test
    void onlyAValueThatWasPublishedBeforeIsDeletedAndOnlyOnRequest() {
        define(FIELDS, "");
        load(owner, "ID1,ID2\nA,owners\n");
        send(supplier, "ID1,NAME,PRICE\nA,Mug,1\n");
        collect(UPDATE);

        send(supplier, "ID1,NAME\nA,\n");
        assertThat(collected(UPDATE)).isEqualTo("unchanged=1");

        send(supplier, "ID1,PRICE\nA,\n");
        send(supplier, "ID1\nA\n");
        assertThat(collected(UPDATE + ", 'handleDeletedValues': true")).isEqualTo("updated=1 superseded=1");
        assertThat(items(owner)).containsExactly("A owners Mug -");
    }

    @Test
    void aSendIsAPublicationWhoseChildIsTheCollection() {
        define(FIELDS, "");
        load(supplier, "ID1,PRICE\nA,1\nB,5\n");
        String id = completed(
                        supplier,
                        "exchange-send-items",
                        "{'table': '" + table(supplier)
                                + "', 'criteria': {'type': 'gt', 'field': 'PRICE', 'value': 2}}")
                .at("/output/sendingId")
                .asText();

        JsonNode publication = owner.event(id);
        assertThat(Stream.of("/type", "/counts/stored", "/children/0/type", "/children/0/status")
                        .map(at -> publication.at(at).asText()))
                .containsExactly("PUBLICATION", "1", "COLLECTION", "PENDING");
        assertThat(owner.post("/events/" + id + "/notification", Map.of("DXNotifySubscribers", "True"))
                        .status())
                .isBetween(400, 499);
        collect(UPDATE);
        assertThat(counts(owner.event(id).at("/children/0/counts"))).isEqualTo("created=1");
        assertThat(Json.column(supplier.get("/sendings").ok().path("items"), "state"))
                .containsExactly("COLLECTED");

        owner.post("/events/"
                        + owner.event(send(supplier, "ID1\nA\n"))
                                .at("/children/0/id")
                                .asText() + "/discard")
                .ok();
        assertThat(collected(UPDATE)).isEmpty();
        assertThat(statuses()).containsExactly("ACKNOWLEDGED", "DECLINED", "DECLINED");
    }

    @Test
    void aTableCollectsAtOnceOrOnItsSchedule() {
        define(FIELDS, "collect: {exist: update, matching: {first: ID1}}");
        send(supplier, "ID1\nA\n");
        await("it is collected at once").until(() -> items(owner).size() == 1);

        define(FIELDS, "collect: {when: {cron: '0 3 * * *'}, exist: update, matching: {first: ID1}}");
        send(supplier, "ID1\nB\n");
        assertThat(statuses()).endsWith("SENT");
        advance(Duration.ofDays(1));
        await("it is collected on schedule").until(() -> items(owner).size() == 2);
    }

    @Test
    void aCollectionThatIsCutOffLosesNothingAndAppliesNothingTwice() throws SQLException {
        define(FIELDS, "");
        String id = send(
                supplier,
                IntStream.range(0, 2_500).mapToObj(i -> "K" + i + "\n").collect(Collectors.joining("", "ID1\n", "")));
        String last = suggestions(owner, "limit=1").get(0).path("id").asText();
        try (Connection blocker = hub.database().connect();
                var lock = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            lock.execute("select from suggestion_page where id < " + last + " order by id desc limit 1 for update");
            CompletableFuture<JsonNode> cutOff = CompletableFuture.supplyAsync(() -> collect(UPDATE));
            await("the last batch is reached")
                    .until(() -> hub.database().number("select count(*) from pg_locks where not granted") > 0);
            hub.kill();
            await("the call ends").until(cutOff::isCompletedExceptionally);
        }
        hub.restart();
        advance(Duration.ofMinutes(1));

        JsonNode collection = owner.ended(owner.event(id).at("/children/0/id").asText());

        assertThat(counts(collection.path("counts"))).isEqualTo("created=2500");
        assertThat(owner.get(path(owner, "")).ok().path("size").asInt()).isEqualTo(2_500);
        assertThat(owner.get("/executions/"
                                + collection.at("/attributes/executionId").asText() + "/report")
                        .ok()
                        .at("/tasks/0/logs"))
                .hasSize(2_500);
        assertThat(suggestions(supplier, "status=sent")).isEmpty();
    }

    private static List<String> paged(Api api, String query, String member) {
        return Stream.iterate(
                        api.get("/suggestions?" + query).ok(),
                        Objects::nonNull,
                        page -> page.hasNonNull("next")
                                ? api.get("/suggestions?" + query + "&cursor="
                                                + page.path("next").asText())
                                        .ok()
                                : null)
                .flatMap(page -> Json.column(page.path("items"), member).stream())
                .toList();
    }

    private static String report(JsonNode execution) {
        return "/executions/" + execution.path("id").asText() + "/report";
    }

    private List<String> logs(JsonNode execution) {
        return owner.get(report(execution))
                .ok()
                .at("/tasks/0/logs")
                .valueStream()
                .map(log -> log.path("type").asText() + " " + log.path("code").asText() + " "
                        + log.path("metadata").toString().replace("\"", ""))
                .toList();
    }
}
