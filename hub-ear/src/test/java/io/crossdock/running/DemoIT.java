package io.crossdock.running;

import static io.crossdock.testing.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
    private static final Pattern LOGIN = Pattern.compile("Account (\\w+) +user (\\w+) +password (\\w+)");

    @Test
    void theDemoIsAliveHasOneFaultToFixAndKeepsTheFixWhenStartedAgain(@TempDir Path data) throws IOException {
        try (Launcher demo = new Launcher(data).option("--demo")) {
            List<String> logins = start(demo);
            Api main = new Api(
                    demo.url(),
                    demo.jmsPort(),
                    "main",
                    Files.readString(data.resolve("secrets/admin-key")).strip());

            assertThat(logins)
                    .hasSize(3)
                    .allSatisfy(login -> assertThat(logIn(demo, login)).isEqualTo(303));
            await("the fault").until(() -> owed(main).size() == 3);
            assertThat(Json.column(owed(main), "reason")).allMatch(reason -> reason.contains("has no 'Barbecue'"));
            await("the suggestions")
                    .until(() -> Set.copyOf(Json.column(
                                    main.get("/suggestions?status=RECEIVED")
                                            .ok()
                                            .path("items"),
                                    "supplier"))
                            .equals(Set.of("acme", "bolt")));
            await("the traffic").until(() -> delivered(main, "shop-stock") > 0 && delivered(main, "shop-products") > 0);
            assertThat(main.get("/events?status=ERROR").ok().path("items")).isEmpty();

            ObjectNode lookups =
                    main.get("/definitions").ok().<ObjectNode>deepCopy().retain("lookups");
            lookups.withObject("/lookups/marketplace-categories/values").put("Barbecue", "garden/barbecue");
            main.post("/definitions", lookups).ok();
            await("the fix").until(() -> owed(main).isEmpty());
            JsonNode definitions = main.get("/definitions").ok();
            assertThat(demo.stop()).isZero();

            assertThat(start(demo)).isEqualTo(logins);
            int before = delivered(main, "shop-stock");
            await("the traffic goes on").until(() -> delivered(main, "shop-stock") > before);
            assertThat(main.get("/definitions").ok()).isEqualTo(definitions);
            assertThat(main.get("/sendings").ok().path("items")).hasSize(2);
            assertThat(main.post("/trials/connection/marketplace-api")
                            .ok()
                            .path("works")
                            .asBoolean())
                    .isTrue();
            assertThat(main.get("/variables").text()).contains("http://127.0.0.1:", "jdbc:postgresql://127.0.0.1:");
        }
    }

    private static List<String> start(Launcher demo) {
        demo.start();
        await("the demo").until(() -> demo.output().contains("user bolt") || !demo.isRunning());
        assertThat(demo.isRunning()).as(demo.output()).isTrue();
        return LOGIN.matcher(demo.output())
                .results()
                .map(login -> login.group())
                .toList();
    }

    private static int logIn(Launcher demo, String login) {
        return new Request("POST", demo.url().resolve("/console/login"))
                .header("Origin", demo.url().toString())
                .body(
                        "application/x-www-form-urlencoded",
                        LOGIN.matcher(login).replaceFirst("account=$1&user=$2&password=$3"))
                .send()
                .status();
    }

    private static JsonNode owed(Api main) {
        return main.get("/subscriptions/marketplace-offers/owed").ok().path("items");
    }

    private static int delivered(Api main, String subscription) {
        return main.get("/events?status=COMPLETE&limit=1000&subscription=" + subscription)
                .ok()
                .path("items")
                .size();
    }
}
