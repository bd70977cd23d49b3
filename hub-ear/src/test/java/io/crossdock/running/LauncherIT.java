package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.broker.Database;
import io.crossdock.server.Ports;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Request;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT extends HubIT {
    @TempDir
    Path folder;

    @Test
    void aTakenPortIsNamedInOneLine() {
        int http = hub.url().getPort();
        assertRefused(launcher().ports(http, Ports.free()), "port " + http, "--port");
        assertRefused(launcher().ports(Ports.free(), hub.jmsPort()), "port " + hub.jmsPort(), "--jms-port");
    }

    @Test
    void aDataFolderInUseIsRefusedAndItsHubLeftAlone() {
        assertRefused(new Launcher(hub.launcher().data()), "is in use by another hub");
        assertThat(main.isHubReady()).isTrue();
    }

    @Test
    void aShortAdminKeyIsRefused() {
        assertRefused(launcher().environment("HUB_ADMIN_KEY", "short"), "HUB_ADMIN_KEY", "16 characters");
    }

    @Test
    void aFailedDeploymentEndsTheLauncherAndItsDatabase() {
        Path war = folder.resolve("broken.war");
        ShrinkWrap.create(WebArchive.class)
                .setWebXML(new StringAsset("<web-app"))
                .as(ZipExporter.class)
                .exportTo(war.toFile());
        Launcher launcher = launcher().war(war);

        assertThat(launcher.run()).isEqualTo(1);

        assertThat(launcher.output())
                .contains("The deployment of broken.war failed")
                .hasLineCount(3);
        assertThat(launcher.data().resolve("postgres/cluster/PG_VERSION")).hasContent("17");
        assertThat(launcher.postgres()).isEmpty();
    }

    @Test
    void secretsAreTheirOwnersAloneAndInNoCommandLineOrLog() throws IOException {
        Path data = hub.launcher().data();
        // The first start shows the password in the terminal, and says so.
        StringBuilder visible = new StringBuilder(hub.launcher().output().replaceAll("\\S+\\s+shown only now", ""));
        ProcessHandle.allProcesses()
                .forEach(process -> visible.append(process.info().commandLine()));
        for (Path log : list(data.resolve("logs"))) {
            visible.append(Files.readString(log));
        }

        assertThat(mode(data.resolve("secrets"))).isEqualTo("rwx------");
        assertThat(list(data.resolve("secrets"))).isNotEmpty().allSatisfy(secret -> {
            assertThat(mode(secret)).isEqualTo("rw-------");
            assertThat(visible.indexOf(Files.readString(secret).strip()))
                    .as("place of %s", secret)
                    .isNegative();
        });
    }

    @Test
    void theDatabaseNeedsAPasswordAndGivesTheHubNoSuperuser() {
        for (String user : List.of("hub", "postgres")) {
            assertThatThrownBy(new Database(hub.database().url(), user, "guess")::connect)
                    .hasMessageContaining("password authentication failed");
        }
        assertThat(hub.database().text("show is_superuser")).isEqualTo("off");
    }

    @Test
    void theDatabaseIsDurable() {
        assertThat(List.of("fsync", "synchronous_commit", "full_page_writes"))
                .allSatisfy(setting ->
                        assertThat(hub.database().text("show " + setting)).isEqualTo("on"));
        assertThat(hub.database().text("show server_encoding")).isEqualTo("UTF8");
    }

    @Test
    void aKilledDatabaseIsStartedAgainWithItsData() {
        apply(Definitions.STOCK);
        String event = publish(name, Definitions.ONE_ROW);

        hub.killDatabase();

        assertThat(main.records(event)).hasSize(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyTheTwoPortsAndTheDatabaseListenAllOnLoopback() throws IOException {
        assertThat(Listeners.of(hub.launcher().pid()))
                .containsExactlyInAnyOrder(
                        new InetSocketAddress(
                                InetAddress.getLoopbackAddress(), hub.url().getPort()),
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), hub.jmsPort()));
        assertThat(hub.database().text("show listen_addresses")).isEqualTo("127.0.0.1");
    }

    @Test
    void theServersOwnEndpointsAreClosed() {
        assertThat(List.of("/health", "/metrics", "/openapi"))
                .allSatisfy(path -> assertThat(new Request("GET", hub.url().resolve(path))
                                .send()
                                .status())
                        .isNotEqualTo(200));
    }

    private Launcher launcher() {
        return closedAfterTest(new Launcher(folder.resolve("data folder")));
    }

    private static void assertRefused(Launcher launcher, String... words) {
        assertThat(launcher.run()).isEqualTo(1);
        assertThat(launcher.output()).hasLineCount(1).contains(words);
    }

    private static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    private static List<Path> list(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }
}
