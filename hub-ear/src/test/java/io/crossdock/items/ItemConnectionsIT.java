package io.crossdock.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.crossdock.testing.ItemsIT;
import io.crossdock.testing.Json;
import org.junit.jupiter.api.Test;

class ItemConnectionsIT extends ItemsIT {
    private static final String TOPIC = """
            applications: {app: {}}
            connections: {table: {type: items, table: P}}
            topics: {t: {type: %s, tables: {item: {key: [ID1], fields: {ID1: text, %s}}}}}
            """;

    @Test
    void aSubscriptionUpsertsAndDeletesItemsAndABadRecordFailsAlone() {
        define(FIELDS, "");
        load(owner, "ID1,NAME\nA,Mug\n");
        owner.apply(TOPIC.formatted("full", "PRICE: text") + "publications: {p: {application: app, topic: t}}");
        String subscription =
                "subscriptions: {s: {application: app, topic: t, connection: table, plans: [{table: item, removedItem: delete, %s}]}}";
        assertThat(owner.tryApply(subscription.formatted("map: {ID1: ID1, COST: PRICE}"))
                        .expect(422)
                        .toString())
                .contains("no field 'COST'");
        owner.apply(subscription.formatted(""));

        assertThat(deliver("ID1,PRICE\nA,1\nB,2\nC,much\nD,4\n")).isEqualTo("inserted=2 updated=1 failed=1");
        assertThat(deliver("ID1,PRICE\nA,1\nB,5\nC,3\n")).isEqualTo("inserted=1 updated=1 unchanged=1 deleted=1");
        assertThat(items(owner)).containsExactly("A - Mug 1", "B - - 5", "C - - 3");
    }

    @Test
    void aDeltaTopicFollowsEachChangeRenameAndDeletion() {
        define(FIELDS, "");
        owner.apply(TOPIC.formatted("delta", "NAME: text, itemDeleted: boolean")
                        .replace("key: [ID1]", "key: [ID1], deletedWhen: itemDeleted")
                + "publications: {p: {application: app, topic: t, source: {connection: table}}}");
        load(owner, "ID1,NAME\nA,Mug\nB,Cup\nC,Jug\n");
        awaitState("A", "B", "C");

        load(supplier, "ID1,NAME\nS,Theirs\n");
        edit(owner, 0, "'ID1': 'Z'").ok();
        awaitState("B", "C", "Z");
        assertThat(owner.get("/events?limit=1&publication=p")
                        .ok()
                        .at("/items/0/counts/stored")
                        .asInt())
                .isEqualTo(2);
        owner.delete(path(owner, "/items/" + listed(owner).at("/1/id").asText()));
        awaitState("C", "Z");
    }

    @Test
    void aConnectionToNoTableOfTheAccountIsRefused() {
        define(FIELDS, "");

        assertThat(supplier.tryApply("connections: {c: {type: items, table: P}}")
                        .expect(422)
                        .toString())
                .contains("connections.c.table");
        owner.tryApply("connections: {c: {type: items, table: P, partition: NONE}}")
                .expect(422);
    }

    private String deliver(String csv) {
        return counts(owner.ended(owner.child(owner.publish("p", csv), "s")).path("counts"));
    }

    private void awaitState(String... keys) {
        await("the topic follows")
                .untilAsserted(() -> assertThat(
                                Json.column(owner.get("/topics/t/records").ok(), "ID1"))
                        .containsExactlyInAnyOrder(keys));
    }
}
