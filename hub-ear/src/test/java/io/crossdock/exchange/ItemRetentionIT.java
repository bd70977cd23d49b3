package io.crossdock.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.crossdock.testing.Json;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ItemRetentionIT extends ExchangeIT {
    private static final String RETENTION = "retention: {suggestions: 2h, history: 2h}";

    @Test
    void aSettledSendGoesWithItsCommentsAndEventsAndAnOpenOneStays() {
        define(FIELDS, RETENTION);
        load(owner, "ID1,NAME\nA,Mug\n");
        String settled = send(supplier, "ID1,NAME\nA,Mug\n");
        collect(UPDATE);
        String id = suggestions(owner, "").get(0).path("id").asText();
        String collection = owner.event(settled).at("/children/0/id").asText();

        advance(Duration.ofMinutes(90));
        owner.post("/suggestions/" + id + "/comments", Map.of("content", "Thank you"))
                .expect(201);
        send(supplier, "ID1,NAME\nA,Beaker\n");
        collect(SUGGEST);
        advance(Duration.ofMinutes(90));
        assertThat(statuses()).containsExactly("ACKNOWLEDGED", "RECEIVED");

        advance(Duration.ofHours(1));
        assertThat(statuses()).containsExactly("RECEIVED");
        owner.get("/events/" + settled).expect(404);
        owner.get("/events/" + collection).expect(404);
        assertThat(hub.database().number("select count(*) from suggestion_comment where suggestion_id = " + id))
                .isZero();

        send(supplier, "ID1\nA\n");
        advance(Duration.ofHours(3));
        assertThat(statuses()).containsExactly("SENT");
    }

    @Test
    void aDeletionIsStillSuggestedAfterTheLastSendWasPurged() {
        define(FIELDS, RETENTION);
        send(supplier, "ID1,NAME,PRICE\nA,Mug,1\n");
        collect(UPDATE);
        advance(Duration.ofHours(3));
        assertThat(statuses()).isEmpty();

        send(supplier, "ID1,NAME\nA,\n");
        collect(UPDATE + ", 'handleDeletedValues': true");

        assertThat(items(owner)).containsExactly("A - - 1");
    }

    @Test
    void theOldestHistoryGoesAndTheItemStays() {
        define(FIELDS, RETENTION);
        load(owner, "ID1,NAME\nA,Mug\n");
        advance(Duration.ofMinutes(90));
        String history = path(
                owner,
                "/items/" + edit(owner, 0, "'NAME': 'Cup'").ok().path("id").asText() + "/history");

        advance(Duration.ofHours(1));
        assertThat(owner.get(history).ok().path("items").findValues("changes"))
                .hasToString(json("[[{'field':'NAME','from':'Mug','to':'Cup'}]]"));
        advance(Duration.ofHours(2));
        assertThat(owner.get(history).ok().path("items")).isEmpty();
        assertThat(items(owner)).containsExactly("A - Cup -");
    }

    @Test
    void aPublicationThatRunsAfterTheHistoryWasPurgedMissesNothing() {
        define(FIELDS, RETENTION);
        owner.apply("""
                applications: {app: {}}
                connections: {table: {type: items, table: P}}
                topics: {t: {tables: {item: {key: [ID1], deletedWhen: itemDeleted, fields: {ID1: text, itemDeleted: boolean}}}}}
                publications: {p: {application: app, topic: t, source: {connection: table}, schedule: {cron: '0 0 29 2 *'}}}
                """);
        load(owner, "ID1\nA\nB\n");
        publishes("A", "B");
        owner.delete(path(owner, "/items/" + listed(owner).at("/0/id").asText()));
        load(owner, "ID1\nC\n");

        advance(Duration.ofHours(3));

        publishes("B", "C");
    }

    @Test
    void aRemovedTableTakesItsSuggestionsAlong() {
        define(FIELDS, "");
        load(owner, "ID1,NAME\nA,Mug\n");
        String sending = send(supplier, "ID1,NAME\nA,Cup\n");
        collect(SUGGEST);
        String id = suggestions(owner, "").get(0).path("id").asText();
        owner.post(path(owner, "/delete"), json("{'partition': '*'}")).ok();
        define(FIELDS, "", "");

        assertThat(owner.delete("/definitions/itemTables/P").status()).isEqualTo(204);

        owner.get("/events/" + sending).expect(404);
        assertThat(suggestions(supplier, "")).isEmpty();
        assertThat(hub.database().number("select count(*) from open_suggestion where suggestion_id = " + id))
                .isZero();
    }

    private void publishes(String... keys) {
        owner.post("/publications/p/run");
        await("the topic follows")
                .untilAsserted(() -> assertThat(
                                Json.column(owner.get("/topics/t/records").ok(), "ID1"))
                        .containsExactlyInAnyOrder(keys));
    }
}
