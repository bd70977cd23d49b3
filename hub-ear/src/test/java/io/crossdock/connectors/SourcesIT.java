package io.crossdock.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Reply;
import io.crossdock.testing.Sql;
import io.crossdock.testing.WebService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.KeyPair;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesIT extends HubIT {
    private static final String FOLDER = "{type: folder, path: $name}";

    private final Sql database = hub.targetDatabase();
    private final Path inbox = hub.files().resolve("main").resolve(name);

    private void define(String connection, String source) {
        define(connection, source, "decimal", "");
    }

    private void define(String connection, String source, String priceType, String more) {
        apply("""
                applications: {$name: {}}
                connections: {$name: %s}
                topics: {$name: {tables: {item: {key: [sku], fields: {sku: text, price: %s}}}}}
                publications: {$name: {application: $name, topic: $name, source: {connection: $name, %s}, %s}}
                """.formatted(connection, priceType, source, more));
    }

    private String jdbc() {
        return "{type: jdbc, url: '%s', user: '%s', password: '%s'}"
                .formatted(database.url(), database.user(), database.password());
    }

    private void run() {
        main.post("/publications/" + name + "/run").expect(202);
    }

    /** Waits until the topic has this many publications, and returns them oldest first. */
    private List<JsonNode> publications(int count) {
        List<JsonNode> found = await(count + " publications")
                .until(
                        () -> main.get("/events?topic=" + name)
                                .ok()
                                .path("items")
                                .valueStream()
                                .toList(),
                        items -> items.size() >= count);
        List<JsonNode> events = new ArrayList<>();
        found.forEach(item -> events.add(0, ended(item.path("id").asText())));
        return events;
    }

    /** The keys of each publication, or its status if it is not complete. */
    private List<String> published(int count) {
        return publications(count).stream()
                .map(event -> event.path("status").asText().equals("COMPLETE")
                        ? String.join(
                                " ", main.records(event.path("id").asText()).findValuesAsText("sku"))
                        : event.path("status").asText())
                .toList();
    }

    private static void arrive(Path folder, String file, long second, String rows) throws IOException {
        Path written = Files.writeString(Files.createDirectories(folder).resolve(file), "sku,price\n" + rows + "\n");
        Files.setLastModifiedTime(written, FileTime.from(second, TimeUnit.SECONDS));
    }

    @Test
    void filesArePublishedOldestFirstAndABadOneIsSetAsideUntilItIsMovedBack() throws IOException {
        define(FOLDER, "files: '*.csv', settle: 50ms");
        arrive(inbox, "crème.csv", 30, "C,3");
        arrive(inbox, "bad.csv", 20, "B,cheap");
        arrive(inbox, "first.csv", 10, "A,1");

        run();

        assertThat(published(3)).containsExactly("A", "ERROR", "C");
        await("the last file is moved").until(() -> Files.exists(inbox.resolve("done/crème.csv")));
        assertThat(inbox.resolve("failed/bad.csv.reason.txt")).content(UTF_8).contains("Line 2", "price", "cheap");

        define(FOLDER, "files: '*.csv', settle: 50ms", "text", "");
        Files.move(inbox.resolve("failed/bad.csv"), inbox.resolve("bad.csv"));
        run();
        assertThat(published(4)).containsExactly("A", "ERROR", "C", "B");
    }

    @Test
    void aFileThatWasPublishedButNotMovedIsNotPublishedAgain() throws IOException {
        define(FOLDER, "files: '*.csv', settle: 50ms");
        arrive(inbox, "a.csv", 10, "A,1");
        Path obstacle = Files.createFile(inbox.resolve("done"));
        run();
        assertThat(published(2)).containsExactly("A", "ERROR");

        Files.delete(obstacle);
        arrive(inbox, "b.csv", 20, "B,2");
        run();

        assertThat(published(3)).containsExactly("A", "ERROR", "B");
    }

    @Test
    void aScheduledSourceTakesAFileOnceItHasSettledOnTheHubsClock() throws IOException {
        arrive(inbox, "a.csv", 10, "A,1");
        Instant arrival = hub.now();
        define(FOLDER, "settle: 5m", "decimal", "schedule: {cron: '* * * * *', zone: Europe/Paris}");

        await("the file is taken").until(() -> {
            advance(Duration.ofMinutes(1));
            return Files.exists(inbox.resolve("done/a.csv"));
        });

        define(FOLDER, "settle: 5m");
        assertThat(published(1)).containsExactly("A");
        assertThat(Instant.parse(publications(1).get(0).at("/history/0/at").asText()))
                .isAfter(arrival.plusSeconds(300));
    }

    @Test
    void anSftpSourceShowsTheHostKeyAndWorksOnceThatIsPinned(@TempDir Path remote) throws Exception {
        KeyPair hostKey = KeyUtils.generateKeyPair("ssh-ed25519", 256);
        SshServer server = closedAfterTest(SshServer.setUpDefaultServer());
        server.setHost("127.0.0.1");
        server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
        server.setPasswordAuthenticator((user, password, session) -> password.equals("open sesame"));
        server.setFileSystemFactory(new VirtualFileSystemFactory(remote));
        server.setSubsystemFactories(List.of(new SftpSubsystemFactory()));
        server.start();
        String fingerprint = KeyUtils.getFingerPrint(hostKey.getPublic());
        String connection =
                "type: sftp, host: 127.0.0.1, port: " + server.getPort() + ", user: supplier, password: open sesame";
        arrive(remote, "a.csv", 10, "A,1");
        Files.createFile(remote.resolve("a.csv.ok"));

        define("{" + connection + "}", "marker: .ok");
        run();
        assertThat(publications(1).get(0).path("history").toString()).contains(fingerprint);

        define("{" + connection + ", hostKey: '" + fingerprint + "'}", "marker: .ok");
        run();
        assertThat(published(2)).containsExactly("ERROR", "A");
        await("the file is moved").until(() -> Files.exists(remote.resolve("done/a.csv")));
    }

    @Test
    void aNotificationAloneMakesTheHubCopyTheStagedRowsBeforeItReplies() {
        database.execute(named("create table $name as values ('A', 1.10, 41), ('B', 2.50, 42)"));
        define(jdbc(), "query: 'select column1 as sku, column2 as price from $name where column3 = :batch'");

        Reply reply = jms().request(
                        "hub.notifications",
                        Map.of(
                                "DXPublicationName",
                                name,
                                "DXNotifySubscribers",
                                "True",
                                "DXAttributes",
                                "{\"batch\": 42}"),
                        "");

        assertThat(reply.code()).as(reply.message()).isZero();
        assertThat(main.records(reply.eventId())).isEqualTo(Json.parse("[{\"sku\": \"B\", \"price\": 2.50}]"));
    }

    @Test
    void anIncrementalQueryPublishesARowThatCommitsLongAfterAHigherOne() throws SQLException {
        database.execute(named("create table $name (id bigserial, sku text, price numeric)"));
        define(jdbc(), "query: 'select * from $name', incremental: id");
        try (Connection slow = database.connect();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute(named("insert into $name (sku) values ('late')"));
            database.execute(named("insert into $name (sku) values ('first')"));
            run();
            publications(1);
            advance(Duration.ofMinutes(5));
            database.execute(named("insert into $name (sku) values ('second')"));
            run();
            publications(2);
            slow.commit();
        }

        run();

        assertThat(published(3)).containsExactly("first", "second", "late");
    }

    @Test
    void aQueryThatFailsMidwayPublishesNothingAndKeepsItsPosition() {
        database.execute(
                named(
                        "create table $name as select id, 'K' || id as sku, id - 4000 as divisor from generate_series(1, 5000) id"));
        define(jdbc(), "query: 'select id, sku, 1 / divisor as price from $name', incremental: id");
        run();
        assertThat(publications(1).get(0).path("history").toString()).contains("division by zero");

        database.execute(named("update $name set divisor = 1"));
        run();

        assertThat(publications(2))
                .map(event -> event.path("counts").path("stored").asInt())
                .containsExactly(0, 5_000);
    }

    @Test
    void thePagesOfAServiceBecomeOnePublicationOrNone() {
        WebService service = webService();
        AtomicInteger lastStatus = new AtomicInteger(503);
        service.answer(call -> switch (call.path()) {
            case "/items?page=1" -> new WebService.Response(200, "{\"data\": [{\"sku\": \"A\", \"price\": 1}]}");
            case "/items?page=2" -> new WebService.Response(200, "{\"data\": [{\"sku\": \"B\", \"price\": 2}]}");
            default -> new WebService.Response(lastStatus.get(), "{\"data\": []}");
        });
        define(
                "{type: http, url: '" + service.url() + "'}",
                "path: /items, paging: {page: page}",
                "decimal",
                "recordSets: [{table: item, path: data}]");
        run();
        assertThat(publications(1).get(0).path("history").toString()).contains("Page 3", "503");

        lastStatus.set(200);
        run();

        assertThat(published(2)).containsExactly("ERROR", "A B");
    }
}
