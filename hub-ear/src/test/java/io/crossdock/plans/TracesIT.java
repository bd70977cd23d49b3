package io.crossdock.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Json;
import io.crossdock.testing.PlanIT;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TracesIT extends PlanIT {
    @Test
    void tracesPageThroughEveryRecordOnce() {
        topic("full");
        stockTable();
        plan("condition: 'stock % 2 == 0'");
        JsonNode delivery = deliver(catalogue(9_000, 1));

        List<String> keys = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page = main.get("/events/" + id(delivery) + "/traces?limit=1000&cursor=" + cursor)
                    .ok();
            page.path("items").forEach(trace -> keys.add(trace.at("/key/0").asText()));
            cursor = page.path("next").textValue();
        } while (cursor != null);

        assertThat(keys).hasSize(9_000);
        assertThat(Set.copyOf(keys)).hasSize(9_000);
        assertThat(traces(delivery, "key=K8999")).singleElement().asString().contains("SKIPPED", "\"line\":9001");
    }

    @Test
    void aKeysStorySaysWhyItIsNotInEachShop() {
        topic("full", "", "invalidRows: skip");
        stockTable();
        plan("condition: 'price > 0', removedItem: delete");
        Shop nightly = shop("when: manual");
        deliver("sku,price\nK1,5\nK2,5\nGONE,5\n");
        deliver("sku,price\nK1,5\nK2,0\nBAD,free\n");

        JsonNode story = story("K2");
        assertThat(story.path("subscriptions")
                        .valueStream()
                        .map(each -> each.path("subscription").asText() + " " + each.path("inTarget") + " "
                                + each.path("reason").asText()))
                .containsExactly(
                        name + " false The condition is false: price > 0",
                        nightly.name() + " false Its delivery is PENDING");
        assertThat(Json.column(story.path("items"), "outcome"))
                .containsExactly("DELETED", "STORED", "INSERTED", "STORED");
        assertThat(story("K1").at("/subscriptions/0/inTarget").asBoolean()).isTrue();
        assertThat(story("GONE").path("summary").asText()).contains("missing from the latest snapshot");
        assertThat(story("BAD").path("summary").asText()).contains("line 4", "invalid", "free");
        assertThat(story("NOWHERE").path("read").asBoolean()).isFalse();
        assertThat(story("NOWHERE").path("summary").asText()).contains("never read");
    }

    @Test
    void aDryRunShowsWhatUnsavedPlansWouldDoAndChangesNothing() {
        topic("full");
        stockTable();
        plan("condition: 'stock < 20'");
        String delivered = id(deliver(catalogue(30, 1)));
        String trial =
                "plans: [{table: item, into: $name, condition: 'stock >= 2', removedItem: delete, map: {sku: sku, price: 'stock == 5 ? 9.5 : price', stock: stock}}]";

        JsonNode preview = main.request("POST", "/subscriptions/" + name + "/dry-run")
                .body("application/yaml", named(trial))
                .send()
                .ok()
                .at("/items/0");

        assertThat(summary(preview)).isEqualTo(" inserted=10 updated=1 unchanged=17 deleted=2");
        assertThat(preview.path("held").asText()).contains("would remove 2 of 20");
        assertThat(preview.path("samples").toString()).contains(json("'record':{'sku':'K5','price':9.5,'stock':5}"));
        assertThat(id(newest())).isEqualTo(delivered);
        assertThat(summary(order(name, "dry-run").at("/items/0"))).isEqualTo(" unchanged=20 skipped=10");
    }

    @Test
    void tracesGoWithTheirPublicationsDataAndTheLedgerStillAnswers() {
        topic("delta", "retention: {data: 1h}", "");
        stockTable();
        plan("");
        JsonNode delivery = deliver(price(5));

        advance(Duration.ofMinutes(61));

        assertThat(main.get("/events/" + id(delivery) + "/traces").status()).isEqualTo(409);
        assertThat(story("K1").at("/subscriptions/0/inTarget").asBoolean()).isTrue();
        assertThat(story("K1").path("read").asBoolean()).isTrue();
    }

    private JsonNode story(String key) {
        return main.get("/topics/" + name + "/trace?key=" + key).ok();
    }
}
