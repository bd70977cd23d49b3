package io.crossdock.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.broker.Database;
import io.crossdock.servers.MariaDbServer;
import io.crossdock.servers.SftpServer;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Jms;
import io.crossdock.testing.Json;
import io.crossdock.testing.Reply;
import io.crossdock.testing.Sql;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TargetsIT extends HubIT {
    private final Path outbox = hub.files().resolve("main").resolve(name);
    private Sql database = hub.targetDatabase();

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

    private void use(String kind) {
        if (kind.equals("MariaDB")) {
            database = new Sql(new Database(MariaDbServer.shared().createUser(name, "secret"), name, "secret"));
        }
    }

    private String definitions(String connection, String plan) {
        return definitions("delta", connection, plan);
    }

    private String definitions(String type, String connection, String plan) {
        return named(topic(type) + """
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
                named(
                        "create table $name (ean varchar(20) primary key, title varchar(20) default 'untitled', price numeric(18, 2))"));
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

    @ParameterizedTest
    @ValueSource(strings = {"PostgreSQL", "MariaDB"})
    void aDeltaKeepsAnAbsentFieldClearsAnEmptyOneAndEndsAtTheLastOfARepeatedKey(String kind) {
        use(kind);
        createTable();
        apply(definitions(jdbc(), "into: $name"));
        deliver(main, "ean,title,price\nK1,Mug,1\nK2,Cup,2");

        JsonNode second = deliver(main, "ean,price\nK1,5\nK3,3\nK1,8");
        deliver(main, "ean,title,price\nK2,,2");

        assertThat(table()).hasToString("[[K1, Mug, 8.00], [K2, null, 2.00], [K3, untitled, 3.00]]");
        assertThat(second.path("counts").path("inserted").asInt()).isEqualTo(1);
    }

    private JsonNode traces(JsonNode delivery, String query) {
        return main.get("/events/" + delivery.path("id").asText() + "/traces?" + query)
                .ok()
                .path("items");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PostgreSQL", "MariaDB"})
    void aRecordThatTheDatabaseRefusedSaysWhyAndArrivesOnceItFits(String kind) {
        use(kind);
        database.execute(
                named("create table $name (ean varchar(9), title text, price int, constraint dear check (price > 1))"));
        apply(definitions(jdbc(), "into: $name"));

        JsonNode delivery = deliver(main, "ean,title,price\nK1,Mug,1\nK2,Cup,2");
        assertThat(delivery.path("status").asText()).isEqualTo("COMPLETE_WITH_ERRORS");
        assertThat(traces(delivery, "outcome=FAILED").toString()).contains("K1", "dear");
        assertThat(table()).hasToString("[[K2, Cup, 2]]");

        database.execute(named("alter table $name drop constraint dear"));
        deliver(main, "ean,title,price\nK3,Pot,3");
        assertThat(table()).hasToString("[[K1, Mug, 1], [K2, Cup, 2], [K3, Pot, 3]]");
    }

    @Test
    void aZeroCharacterFailsOnlyItsRecordInPostgreSql() {
        createTable();
        apply(definitions(jdbc(), "into: $name"));

        JsonNode delivery = deliver(main, "ean,title,price\nK1,a\0b,1\nK2,Cup,2");

        assertThat(traces(delivery, "outcome=FAILED").toString()).contains("K1", "U+0000");
        assertThat(table()).hasToString("[[K2, Cup, 2.00]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PostgreSQL", "MariaDB"})
    void aCreatedTableFollowsItsRecordsThroughANewIdentityAndARemoval(String kind) {
        use(kind);
        apply(definitions(
                "full",
                jdbc(),
                "into: $name, createTable: true, counterpart: id, existingItem: [title], removedItem: delete"));
        deliver(main, "ean,title,price\n0200000000011,Mug,1\nK2,Cup,2");

        JsonNode second = deliver(main, "ean,title,price\n0200000000011,Jug,1");

        assertThat(database.rows(named("select id, ean, title from $name"))).hasToString("[[1, 0200000000011, Jug]]");
        assertThat(traces(second, "outcome=UPDATED").at("/0/counterpart").asText())
                .isEqualTo("1");
    }

    private void assertThatBadSnapshotsAreRefusedOrHeld() {
        deliver(main, "ean,price\nK1,1\nK2,2\nK3,3");

        main.tryPublish(name, "application/json", "[{\"ean\": \"K1\", \"price\": 1}, {")
                .expect(422);
        main.tryPublish(name, "application/json", "").expect(422);
        String empty = main.tryPublish(name, "application/json", "[]")
                .expect(201)
                .path("id")
                .asText();

        await("the hold").until(() -> main.status(main.child(empty, name)).equals("HELD"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PostgreSQL", "MariaDB"})
    void aBadSnapshotDoesNotEmptyAReplacedTableAndASoundOneReplacesIt(String kind) {
        use(kind);
        createTable();
        apply(definitions("full", jdbc(), "into: $name, mode: replace"));

        assertThatBadSnapshotsAreRefusedOrHeld();
        assertThat(table()).hasSize(3);

        deliver(main, "ean,price\nK1,1\nK2,5");
        assertThat(table()).map(row -> row.get(0) + " " + row.get(2)).containsExactly("K1 1.00", "K2 5.00");
    }

    @Test
    void aBadSnapshotDoesNotEmptyASnapshotFile() {
        apply(definitions("full", "{type: folder, path: $name}", "into: all.csv"));

        assertThatBadSnapshotsAreRefusedOrHeld();

        assertThat(outbox.resolve("all.csv")).content(UTF_8).contains("K1", "K2", "K3");
    }

    @Test
    void aLeadingZeroArrivesInEveryFormatOnAnSftpServer(@TempDir Path remote)
            throws IOException, GeneralSecurityException {
        SftpServer server = closedAfterTest(new SftpServer(remote));
        apply(definitions(
                "{type: sftp, host: 127.0.0.1, port: %d, user: shop, password: %s, hostKey: '%s'}"
                        .formatted(server.port(), SftpServer.PASSWORD, server.fingerprint),
                "into: a.csv}, {table: item, into: a.json}, {table: item, into: a.xml}, {table: item, into: a.xlsx"));

        JsonNode delivery = deliver(main, "ean,title,price\n0200000000011,Mug,1\nK2,\u0001,2");

        assertThat(files(remote)).hasSize(4);
        assertThat(remote.resolve("a.csv")).content(UTF_8).contains("\n0200000000011,Mug", "K2");
        assertThat(remote.resolve("a.json")).content(UTF_8).contains("\"0200000000011\"", "K2");
        assertThat(remote.resolve("a.xml"))
                .content(UTF_8)
                .contains(">0200000000011<")
                .doesNotContain("K2");
        try (ReadableWorkbook book =
                new ReadableWorkbook(remote.resolve("a.xlsx").toFile())) {
            assertThat(book.getFirstSheet().read())
                    .map(row -> row.getCellText(0))
                    .contains("0200000000011");
        }
        assertThat(traces(delivery, "outcome=FAILED"))
                .singleElement()
                .asString()
                .contains("K2", "U+0001");
    }

    @Test
    void aFileOfChangesHoldsOnlyThose() throws IOException {
        apply(definitions(
                "full",
                "{type: folder, path: $name}",
                "into: '{sequence}.json', send: changes, removedItem: {disable: {price: 0}}"));
        deliver(main, "ean,price\nK1,1\nK2,2\nK3,3");
        deliver(main, "ean,price\nK1,1\nK2,2\nK3,3");

        deliver(main, "ean,price\nK1,1\nK2,5");

        assertThat(files(outbox)).hasSize(2);
        assertThat(Json.parse(Files.readString(files(outbox).get(1))))
                .map(record -> record.path("ean").asText() + " " + record.path("price"))
                .containsExactly("K2 5", "K3 0");
    }

    @Test
    void childrenArriveInsideTheirParentsInAFileAndOnAnAccountsQueue() throws IOException {
        Api tenant = newAccount();
        tenant.apply(named("""
                applications: {$name: {}}
                connections: {queues: {type: jms}, files: {type: folder, path: .}}
                topics:
                  $name:
                    type: full
                    tables:
                      item: {key: [ean], fields: {ean: text}}
                      variant: {parent: item, key: [size], fields: {size: text}}
                publications: {$name: {application: $name, topic: $name}}
                subscriptions:
                  $name: {application: $name, topic: $name, connection: queues, plans: [{table: item, into: feed, removedItem: delete}]}
                  file: {application: $name, topic: $name, connection: files, plans: [{table: item, into: all.json}]}
                """));
        String k1 = "{\"ean\":\"K1\",\"variant\":[{\"size\":\"S\"},{\"size\":\"M\"}]}";
        String both = "[" + k1 + ",{\"ean\":\"K2\",\"variant\":[]}]";

        tenant.tryPublish(name, "application/json", both).expect(201);
        String second = tenant.tryPublish(name, "application/json", "[" + k1 + "]")
                .expect(201)
                .path("id")
                .asText();

        Jms client = amqp(tenant);
        Reply write = client.receive("account." + tenant.account() + ".feed");
        Reply removal = client.receive("account." + tenant.account() + ".feed");
        assertThat(write.body()).isEqualTo(both);
        assertThat(write.properties()).containsEntry("operation", "write").containsKey("idempotencyKey");
        assertThat(removal.body()).isEqualTo("[{\"ean\":\"K2\"}]");
        assertThat(removal.properties()).containsEntry("operation", "delete").containsEntry("position", "2");
        tenant.ended(tenant.child(second, "file"));
        assertThat(hub.files().resolve(tenant.account()).resolve("all.json")).hasContent("[" + k1 + "]");
    }

    @Test
    void aMessageOfAMegabyteAndASignalReachAQueue() {
        apply(definitions("{type: jms}", ""));
        String title = "é".repeat(1_000);
        String queue = "account.main." + name;

        deliver(
                main,
                IntStream.range(0, 500)
                        .mapToObj(i -> "\nK" + i + "," + title + ",1")
                        .collect(joining("", "ean,title,price", "")));
        jms().notification(start(name), Map.of("DXNotifySubscribers", "True"));

        Jms client = jms();
        assertThat(Json.parse(client.receive(queue).body())).hasSize(500);
        assertThat(client.receive(queue).properties()).containsEntry("operation", "signal");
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

        deliver(main, "ean,price\nK1,2");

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

    @ParameterizedTest
    @ValueSource(strings = {"PostgreSQL", "MariaDB"})
    void anAccountReachesAnAllowedDatabaseButSetsNoDriverOptions(String kind) {
        use(kind);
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

        assertThat(table()).hasToString("[[K1, untitled, 1.00]]");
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
