package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.tenant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.DeadPort;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGProperty;

class JdbcGuardTest {
    private static final TestDatabase DATABASE = new TestDatabase();

    private static boolean logsIn(JdbcSettings settings, Reach reach) throws SQLException {
        try (Session session = Session.open(settings, reach)) {
            return session.holds("current_user = ?", DATABASE.user);
        }
    }

    private static List<String> check(String url, Map<String, String> options, Reach reach) {
        return problems(found -> new JdbcSettings(url, "shop", null, options, null).check(reach, found));
    }

    @Test
    void anAccountReachesTheAddressThatItWasAllowed() throws SQLException {
        Reach reach = tenant("127.0.0.1:" + TestDatabase.port());

        assertThat(logsIn(DATABASE.settings(), reach)).isTrue();
        assertThat(logsIn(DATABASE.settings("localhost:" + TestDatabase.port()), reach))
                .isTrue();
        assertThatThrownBy(() -> logsIn(DATABASE.settings(), tenant())).hasMessageContaining("not allowed to reach");
    }

    @Test
    void eachHostOfAUrlIsCheckedOnItsResolvedAddress() throws IOException {
        JdbcSettings two = DATABASE.settings("127.0.0.1:" + DeadPort.number() + ",localhost:" + TestDatabase.port());
        Reach reach = tenant("127.0.0.1:" + DeadPort.number(), "localhost");

        assertThatThrownBy(() -> logsIn(two, reach))
                .isInstanceOfSatisfying(
                        SQLException.class,
                        failure -> assertThat(Session.explain(failure)).contains("not allowed to reach localhost"));
        assertThat(check(two.url(), null, tenant("127.0.0.1:" + DeadPort.number())))
                .hasSize(1);
    }

    @Test
    void onlyTheOperatorsAccountSetsDriverOptions() {
        Reach reach = tenant("127.0.0.1");

        assertThat(check("jdbc:postgresql://127.0.0.1/shop?sslmode=require", Map.of("ssl", "true"), reach))
                .hasSize(2)
                .allMatch(problem -> problem.contains("driver options"));
        assertThat(check("jdbc:postgresql://127.0.0.1/shop?sslmode=require", Map.of("ssl", "true"), MAIN))
                .isEmpty();
        assertThat(check("jdbc:postgresql://127.0.0.1/shop", Map.of("sslmod", "require"), MAIN))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql:shop",
                "jdbc:postgresql:///shop",
                "jdbc:postgresql://127.0.0.1,/shop",
                "jdbc:h2:mem:"
            })
    void aUrlMustNameItsHosts(String url) {
        assertThat(check(url, null, tenant("127.0.0.1")))
                .singleElement()
                .asString()
                .contains("must be like");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//shop:hunter2@127.0.0.1/shop", "//127.0.0.1/shop?user=a&Password=hunter2"})
    void aPasswordInAUrlIsRefusedAndNotRepeated(String url) {
        assertThat(check("jdbc:postgresql:" + url, null, MAIN))
                .singleElement()
                .asString()
                .contains("use 'password'")
                .doesNotContain("hunter2");
    }

    @Test
    void thePasswordFileOfTheHubsUserIsNotUsed(@TempDir Path home) throws IOException {
        Path file = Files.writeString(home.resolve("pgpass"), "*:*:*:*:" + TestDatabase.PASSWORD);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        JdbcSettings withoutPassword = new JdbcSettings(DATABASE.settings().url(), DATABASE.user, null, null, null);
        System.setProperty("org.postgresql.pgpassfile", file.toString());
        try {
            assertThatThrownBy(() -> logsIn(withoutPassword, tenant("127.0.0.1")))
                    .hasMessageContaining("password");
        } finally {
            System.clearProperty("org.postgresql.pgpassfile");
        }
    }

    @Test
    void aWriteToAServerThatHasStoppedReadingTimesOut() throws IOException {
        Properties properties = new Properties();
        PGProperty.SOCKET_FACTORY_ARG.set(properties, Json.write(new GuardedSockets.Rules(MAIN, 200)));
        try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket socket = new GuardedSockets(properties).createSocket()) {
            socket.connect(deaf.getLocalSocketAddress());

            assertThatThrownBy(() -> socket.getOutputStream().write(new byte[32 << 20]))
                    .isInstanceOf(SocketTimeoutException.class);
        }
    }
}
