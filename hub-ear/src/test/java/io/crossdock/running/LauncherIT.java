package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.security.auth.module.UnixSystem;
import io.crossdock.broker.Database;
import io.crossdock.server.Ports;
import io.crossdock.testing.Api;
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
    private static final int NOBODY = 65_534;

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
    void anOrdinaryUserSeesTheAdminKeyOnceAndKeepsTheDataThroughAKill() throws IOException {
        Launcher launcher = asOrdinaryUser(launcher()).start();
        String key =
                Files.readString(launcher.data().resolve("secrets/admin-key")).strip();
        Api admin = new Api(launcher.url(), launcher.jmsPort(), "main", key);
        assertThat(launcher.output()).contains(key, launcher.url().toString()).doesNotContain("WARNING");
        admin.apply(named(Definitions.STOCK));
        String event = admin.publish(name, Definitions.ONE_ROW);

        launcher.kill();
        assertThat(launcher.postgres()).isPresent();
        launcher.start();

        assertThat(launcher.output()).doesNotContain(key);
        assertThat(admin.records(event)).hasSize(1);
        assertThat(launcher.stop()).isZero();
        assertThat(launcher.postgres()).isEmpty();
    }

    @Test
    void secretsAreTheirOwnersAloneAndInNoCommandLineOrLog() throws IOException {
        Path data = hub.launcher().data();
        StringBuilder visible = new StringBuilder(hub.launcher().output());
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
        assertThat(List.of("/health", "/health/live", "/metrics", "/openapi"))
                .allSatisfy(path -> assertThat(new Request("GET", hub.url().resolve(path))
                                .send()
                                .status())
                        .isNotEqualTo(200));
    }

    private Launcher launcher() {
        return closedAfterTest(new Launcher(folder.resolve("data folder")));
    }

    /** Root's checkout may be out of another user's reach, so that user gets a copy of what the build made. */
    private Launcher asOrdinaryUser(Launcher launcher) throws IOException {
        if (new UnixSystem().getUid() != 0) {
            return launcher;
        }
        String war = "hub-web/target/hub-web.war";
        for (String built : List.of(
                "config",
                war,
                "hub-rar/target/hub-rar.rar",
                "hub-server/target/hub-server.jar",
                "hub-server/target/payara-micro.jar",
                "hub-server/target/lib")) {
            try (Stream<Path> paths = Files.walk(Launcher.HOME.resolve(built))) {
                for (Path file : paths.filter(Files::isRegularFile).toList()) {
                    Path copy = folder.resolve(Launcher.HOME.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                Files.setAttribute(path, "unix:uid", NOBODY);
            }
        }
        return launcher.as(List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"), folder)
                .war(folder.resolve(war));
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
