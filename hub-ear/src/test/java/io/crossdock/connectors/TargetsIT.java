package io.crossdock.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Sql;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetsIT extends HubIT {
    private final Sql database = hub.targetDatabase();
    private final Path outbox = hub.files().resolve("main").resolve(name);

    private static String topic(String type) {
        return """
                applications: {$name: {}}
                topics:
                  $name:
                    type: %s
                    tables:
                      item: {key: [ean], fields: {ean: text, title: {type: text, optional: true}, price: decimal}}
                publications: {$name: {application: $name, topic: $name}}
                """.formatted(type);
    }

    private String jdbc() {
        return "{type: jdbc, url: '%s', user: '%s', password: '%s'}"
                .formatted(database.url(), database.user(), database.password());
    }

    private String definitions(String connection, String plan) {
        return named(topic("delta") + """
                connections: {$name: %s}
                subscriptions:
                  $name: {application: $name, topic: $name, connection: $name, retry: {attempts: 1}, plans: [{table: item, %s}]}
                """.formatted(connection, plan));
    }

    private JsonNode deliver(Api api, String csv) {
        return api.ended(api.child(api.publish(name, csv), name));
    }

    private List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private void createTable() {
        database.execute(
                named("create table $name (ean text primary key, title text default 'untitled', price numeric)"));
    }

    private List<List<String>> table() {
        return database.rows(named("select * from $name order by ean"));
    }

    @Test
    void onePublicationArrivesExactlyInAllThreeTargets() throws IOException {
        WebService service = webService();
        createTable();
        apply(topic("full") + """
                connections:
                  $name-db: %s
                  $name-api: {type: http, url: '%s', headers: {Authorization: Bearer s3cret-token}}
                  $name-folder: {type: folder, path: $name}
                subscriptions:
                  $name-db: {application: $name, topic: $name, connection: $name-db, plans: [{table: item, into: $name}]}
                  $name-api: {application: $name, topic: $name, connection: $name-api}
                  $name-folder: {application: $name, topic: $name, connection: $name-folder}
                """.formatted(jdbc(), service.url()));
        List<List<String>> records = IntStream.range(1_000, 2_200)
                .mapToObj(i -> List.of("020000000" + i, "Crème 🍮 " + i, "900719925474" + i + ".10"))
                .toList();
        List<String> lines =
                records.stream().map(values -> String.join(",", values)).toList();

        String id = publish(name, "ean,title,price\n" + String.join("\n", lines));

        for (String target : List.of("-db", "-api", "-folder")) {
            JsonNode delivery = ended(main.child(id, name + target));
            assertThat(delivery.path("status").asText()).as(delivery.toString()).isEqualTo("COMPLETE");
            assertThat(delivery.path("counts").path("inserted").asInt()).isEqualTo(1_200);
        }
        assertThat(table()).isEqualTo(records);
        assertThat(service.calls())
                .hasSize(3)
                .allMatch(call -> call.header("Authorization").equals("Bearer s3cret-token"));
        assertThat(service.records())
                .map(record -> record.valueStream().map(JsonNode::asText).toList())
                .isEqualTo(records);
        assertThat(files(outbox)).hasSize(1);
        assertThat(Files.readAllLines(files(outbox).get(0)).stream().skip(1)).isEqualTo(lines);
    }

    @Test
    void aDeltaKeepsAnAbsentFieldClearsAnEmptyOneAndEndsAtTheLastOfARepeatedKey() {
        createTable();
        apply(definitions(jdbc(), "into: $name"));
        deliver(main, "ean,title,price\nK1,Mug,1\nK2,Cup,2");

        JsonNode second = deliver(main, "ean,price\nK1,5\nK3,3\nK1,8");
        deliver(main, "ean,title,price\nK2,,2");

        assertThat(table()).hasToString("[[K1, Mug, 8], [K2, null, 2], [K3, untitled, 3]]");
        assertThat(second.path("counts").path("inserted").asInt()).isEqualTo(1);
    }

    @Test
    void aDeliveryThatTheDatabaseRefusedSaysWhyAndCanBeReprocessed() {
        database.execute(named("create table $name (ean text, title varchar(2), price numeric)"));
        apply(definitions(jdbc(), "into: $name"));

        JsonNode failed = deliver(main, "ean,title,price\nK1,Mug,1");
        assertThat(failed.path("history").toString()).contains("Table " + name, "too long", "column title");

        database.execute(named("alter table $name alter title type text"));
        ended(main.post("/events/" + failed.path("id").asText() + "/reprocess")
                .ok()
                .path("id")
                .asText());
        assertThat(table()).hasToString("[[K1, Mug, 1]]");
    }

    @Test
    void aRetryRepeatsItsIdempotencyKeyAndTheNextDeliveryHasAnother() {
        WebService service = webService();
        service.answer(503);
        apply(definitions("{type: http, url: '" + service.url() + "'}", "request: {path: /items}")
                .replace("attempts: 1", "delay: 50ms"));
        String id = publish(name, "ean,price\nK1,1");
        service.awaitCalls(2);
        service.answer(200);
        ended(main.child(id, name));
        int attempts = service.calls().size();

        deliver(main, "ean,price\nK1,1");

        List<String> keys = service.calls().stream()
                .map(call -> call.header("Idempotency-Key"))
                .toList();
        assertThat(keys.subList(0, attempts)).containsOnly(keys.get(0));
        assertThat(keys.get(attempts)).isNotEqualTo(keys.get(0));
    }

    @Test
    void aReprocessedEventGetsAFileOfItsOwnThatSortsLast() throws IOException {
        apply(definitions("{type: folder, path: $name}", ""));
        String first = deliver(main, "ean,price\nK1,1").path("id").asText();
        deliver(main, "ean,price\nK2,2");

        ended(main.post("/events/" + first + "/reprocess").ok().path("id").asText());

        assertThat(files(outbox))
                .hasSize(3)
                .last()
                .satisfies(file -> assertThat(file).content(UTF_8).contains("K1"));
    }

    @Test
    void aFileWithAFixedNameHoldsTheTopicsWholeState() throws IOException {
        apply(definitions("{type: folder, path: $name}", "into: all.json"));

        deliver(main, "ean,title,price\nK1,Mug,1\nK2,Cup,2");
        deliver(main, "ean,price\nK1,5");

        assertThat(files(outbox)).containsExactly(outbox.resolve("all.json"));
        assertThat(Json.parse(Files.readString(outbox.resolve("all.json"))))
                .map(JsonNode::toString)
                .containsExactlyInAnyOrder(
                        "{\"ean\":\"K1\",\"title\":\"Mug\",\"price\":5}",
                        "{\"ean\":\"K2\",\"title\":\"Cup\",\"price\":2}");
    }

    @Test
    void aSignalReachesAServiceAsACloudEventWithItsAttributes() {
        WebService service = webService();
        apply(definitions("{type: http, url: '" + service.url() + "'}", ""));

        jms().notification(start(name), Map.of("DXNotifySubscribers", "True", "DXAttributes", "{\"batch\": 42}"));

        WebService.Call call = service.awaitCalls(1).get(0);
        assertThat(call.header("Content-Type")).isEqualTo("application/cloudevents+json");
        assertThat(call.json().path("data")).hasToString("{\"batch\":42}");
    }

    private void allow(Api account, String... hosts) {
        main.put("/accounts/" + account.account() + "/allowed-hosts", Map.of("hosts", List.of(hosts)))
                .ok();
    }

    @Test
    void anAccountReachesAServiceOnlyWhileItsAddressIsAllowed() {
        WebService service = webService();
        Api tenant = newAccount();
        String definitions = definitions("{type: http, url: 'http://localhost:" + service.port() + "'}", "");
        assertThat(tenant.tryApply(definitions).expect(422).toString()).contains("not allowed to reach");

        allow(tenant, "127.0.0.1:" + service.port());
        tenant.apply(definitions);
        assertThat(deliver(tenant, "ean,price\nK1,1").path("status").asText()).isEqualTo("COMPLETE");

        allow(tenant, "localhost");
        assertThat(deliver(tenant, "ean,price\nK2,2").path("history").toString())
                .contains("not allowed to reach");
        assertThat(service.calls()).hasSize(1);
    }

    @Test
    void anAccountReachesAnAllowedDatabaseButSetsNoDriverOptions() {
        createTable();
        Api tenant = newAccount();
        allow(tenant, "127.0.0.1");
        String withOptions = jdbc().replace("type: jdbc", "type: jdbc, options: {sslmode: disable}");

        assertThat(tenant.tryApply(definitions(withOptions, "into: $name"))
                        .expect(422)
                        .toString())
                .contains("driver options");
        tenant.apply(definitions(jdbc(), "into: $name"));
        deliver(tenant, "ean,price\nK1,1");

        assertThat(table()).hasToString("[[K1, untitled, 1]]");
    }

    @Test
    void anAccountsFolderLiesInItsOwnRoot() throws IOException {
        Api tenant = newAccount();

        assertThat(tenant.tryApply(definitions("{type: folder, path: ../main/$name}", ""))
                        .status())
                .isEqualTo(422);
        tenant.apply(definitions("{type: folder, path: $name}", ""));
        deliver(tenant, "ean,price\nK1,1");

        assertThat(files(hub.files().resolve(tenant.account()).resolve(name))).hasSize(1);
        assertThat(outbox).doesNotExist();
    }

    @Test
    void anExportShowsNoSecretOfAConnection() {
        Api tenant = newAccount();
        allow(tenant, "127.0.0.1");
        tenant.apply("""
                connections:
                  db: {type: jdbc, url: 'jdbc:postgresql://127.0.0.1/shop', user: shop, password: hunter2}
                  api: {type: http, url: 'http://127.0.0.1', headers: {Authorization: Bearer hunter2}}
                  drop: {type: sftp, host: 127.0.0.1, user: shop, password: hunter2, passphrase: hunter2}
                """);

        assertThat(tenant.get("/definitions").ok().toString())
                .contains("Authorization", "sftp")
                .doesNotContain("hunter2");
    }
}
