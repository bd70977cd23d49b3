package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.server.DataFolder;
import io.crossdock.server.EmbeddedPostgres;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupIT extends HubIT {
    /** Run alone, this class leaves here what {@link StoredFormatsIT} needs of a new format version. */
    private static final Path SAMPLE = Launcher.HOME.resolve("hub-ear/target/stored-format");

    /** A restore changes these on purpose, or the hub does in the background. */
    private static final String CHANGING = "'subscriber', 'lease', 'traffic'";

    @TempDir
    Path folder;

    @Test
    void aRunningHubIsRestoredRowForRowButOnlyFromAWholeBackupAndNeverOverAnotherHub() throws Exception {
        Api account = newAccount();
        StoredSample.write(main, account, webService());
        FileUtils.deleteDirectory(SAMPLE.toFile());
        Path backup = Files.createDirectories(SAMPLE).resolve("backup.zip");
        Files.writeString(
                SAMPLE.resolve("keys.json"),
                Json.write(Map.of("main", main.key(), "account", account.account(), "key", account.key())));
        advance(Duration.ZERO);
        Path data = folder.resolve("data");

        assertEnds(
                0,
                "Wrote",
                "backup",
                backup.toString(),
                "--data",
                hub.launcher().data().toString());
        byte[] whole = Files.readAllBytes(backup);
        Path cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(whole, whole.length / 2));
        assertEnds(1, "damaged", "restore", cut.toString(), "--data", data.toString());
        Path othersKey = Files.writeString(data.resolve("secrets/secret-key"), "another hub's");
        assertEnds(1, "another hub's secret key", "restore", backup.toString(), "--data", data.toString());
        assertThat(othersKey).hasContent("another hub's");
        Files.delete(othersKey);
        assertEnds(0, "paused", "restore", backup.toString(), "--data", data.toString());
        assertEnds(1, "never replaces", "restore", backup.toString(), "--data", data.toString());
        assertEnds(1, "never replaces", "backup", backup.toString(), "--data", data.toString());

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
                .isEqualTo("rw-------");
        assertThat(data.resolve("secrets/secret-key"))
                .hasSameTextualContentAs(hub.launcher().data().resolve("secrets/secret-key"));
        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(DataFolder.at(data))) {
            Sql restored = new Sql(postgres.database("hub"));
            assertThat(rowsOf(account, restored)).hasSizeGreaterThan(30).isEqualTo(rowsOf(account, hub.database()));
            assertThat(restored.column("select uid from subscriber"))
                    .doesNotContainAnyElementsOf(hub.database().column("select uid from subscriber"));
            assertThat(restored.number("select nextval('event_id')"))
                    .isGreaterThan(Long.parseLong(account.publish("stock", "sku\nZ\n")) + 1_000_000);
        }
    }

    private static List<String> rowsOf(Api account, Sql database) {
        String query = database.text("""
                select string_agg(format('select %L || t::text from %I t where account_id = (select id from account where key = %L)',
                    table_name, table_name, ?), ' union all ')
                from information_schema.columns where table_schema = 'public' and column_name = 'account_id' and table_name not in (""" + CHANGING + ")", account.account());
        return database.column(query + " order by 1");
    }

    private static void assertEnds(int status, String words, String... arguments) {
        Program.Ended ended = Program.hub(arguments);
        assertThat(ended.output()).contains(words);
        assertThat(ended.status()).isEqualTo(status);
    }
}
