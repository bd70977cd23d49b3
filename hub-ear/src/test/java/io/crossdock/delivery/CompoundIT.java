package io.crossdock.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Compounds;
import io.crossdock.testing.Json;
import io.crossdock.testing.StockIT;
import io.crossdock.testing.WebService;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompoundIT extends StockIT {
    @Test
    void itWaitsForItsMandatoryTopicsAndTakesAnOptionalOneIfItIsThere() {
        WebService service = compound(List.of("mandatory", "mandatory", "optional", "optional"), "");
        String first = main.child(publish(topicName(0), "sku\nA\n"), name);
        publish(topicName(2), "sku\nC\n");
        advance(Duration.ofMinutes(1));
        assertThat(status(first)).isEqualTo("PENDING");

        String last = main.child(publish(topicName(1), "sku\nB\n"), name);

        assertThat(ended(last).at("/counts/inserted").asInt()).isEqualTo(3);
        assertThat(Json.column(service.records(), "sku")).containsExactly("A", "B", "C");
        assertThat(Json.column(
                        main.get("/events/" + last + "/records?topic=" + topicName(0))
                                .ok(),
                        "sku"))
                .containsExactly("A");
    }

    @Test
    void itsTimeLimitRaisesOneErrorAndLosesNothing() {
        WebService service = compound(List.of("mandatory", "mandatory"), "timeLimit: 1h");
        String first = main.child(publish(topicName(0), "sku\nA\n"), name);

        advance(Duration.ofMinutes(61));
        await("the error").until(() -> !errors().isEmpty());
        advance(Duration.ofMinutes(61));
        publish(topicName(1), "sku\nB\n");

        assertThat(endStatus(first)).isEqualTo("COMPLETE");
        assertThat(errors()).singleElement().asString().contains("WAIT_TIMEOUT", "still waiting for: " + topicName(1));
        assertThat(service.records()).hasSize(2);
    }

    @Test
    void anOperatorCanRunItWithoutWhatIsMissing() {
        compound(List.of("mandatory", "mandatory"), "");
        String first = main.child(publish(topicName(0), "sku\nA\n"), name);

        order(name, "run");

        assertThat(endStatus(first)).isEqualTo("COMPLETE");
    }

    @Test
    void aWaitThatWasGivenUpDoesNotSilenceTheNextOne() {
        compound(List.of("mandatory", "mandatory"), "timeLimit: 1h");
        String first = main.child(publish(topicName(0), "sku\nA\n"), name);
        advance(Duration.ofMinutes(61));
        await("the first error").until(() -> errors().size() == 1);
        main.post("/events/" + first + "/discard").ok();
        await("the wait is over")
                .until(() -> hub.database()
                                .number(
                                        "select count(*) from subscriber join definition using (id) where name = ? and wait_reported",
                                        name)
                        == 0);

        publish(topicName(0), "sku\nB\n");
        advance(Duration.ofMinutes(61));

        await("the second error").until(() -> errors().size() == 2);
    }

    private List<JsonNode> errors() {
        return main.get("/events?status=ERROR&subscription=" + name)
                .ok()
                .path("items")
                .valueStream()
                .toList();
    }

    private String topicName(int number) {
        return Compounds.topicName(name, number);
    }

    private WebService compound(List<String> needs, String settings) {
        WebService service = webService();
        main.apply(Compounds.definitions(name, needs, service, settings));
        return service;
    }
}
