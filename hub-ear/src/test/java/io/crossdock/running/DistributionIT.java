package io.crossdock.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.security.auth.module.UnixSystem;
import io.crossdock.testing.Api;
import io.crossdock.testing.Json;
import io.crossdock.testing.Launcher;
import io.crossdock.testing.Patience;
import io.crossdock.testing.WebService;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.commons.compress.archivers.examples.Expander;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked outside the checkout and run by an ordinary user. */
class DistributionIT {
    private static final int NOBODY = 65_534;
    private static final String PASSWORD = "opens <the> key & store";

    @TempDir
    Path folder;

    @Test
    void itServesTheReadmesExampleAndAfterAKillComesBackWithTlsAndANewSecretKey() throws IOException {
        Path home = unpack();
        Path data = home.resolve("data");
        try (Launcher hub =
                        new Launcher(data).distribution(ordinaryUser(), home).start();
                WebService service = new WebService()) {
            String key = Files.readString(data.resolve("secrets/admin-key")).strip();
            assertThat(hub.output()).contains(key, hub.url().toString()).doesNotContain("WARNING");
            Api admin = new Api(hub.url(), hub.jmsPort(), "main", key);
            followReadme(new Program(home, Map.of("HUB_URL", hub.url().toString())));
            admin.apply("connections: {api: {type: http, url: '%s', headers: {X-Token: kept-secret}}}"
                    .formatted(service.url()));
            String secretKey = Files.readString(data.resolve("secrets/secret-key"));

            hub.kill();
            assertThat(hub.postgres()).isPresent();
            hub.environment("HUB_TLS_KEYSTORE", folder.resolve("hub.p12").toString())
                    .environment("HUB_TLS_PASSWORD", PASSWORD)
                    .option("--rotate-secret-key")
                    .start();

            String url = "https://127.0.0.1:" + hub.url().getPort();
            assertThat(hub.output()).contains(url).doesNotContain(key);
            Program trusting = new Program(
                    home,
                    Map.of(
                            "HUB_URL",
                            url,
                            "HUB_API_KEY",
                            key,
                            "HUB_CA_FILE",
                            folder.resolve("hub.pem").toString()));
            assertThat(trusting.ok("./hub", "state", "products")).contains("sku");
            assertThat(new Program(home, Map.of("HUB_URL", url, "HUB_API_KEY", key))
                            .run("./hub", "me")
                            .status())
                    .isPositive();
            assertThatThrownBy(admin::isHubReady).hasCauseInstanceOf(IOException.class);
            assertBrokerNeedsTls(admin);
            assertThat(Files.readString(data.resolve("secrets/secret-key")))
                    .hasSameSizeAs(secretKey)
                    .isNotEqualTo(secretKey);
            trusting.ok("./hub", "try-connection", "api");
            assertThat(service.calls()).map(call -> call.header("X-Token")).containsExactly("kept-secret");
            assertThat(hub.stop()).isZero();
            assertThat(hub.postgres()).isEmpty();
        }
    }

    /** Its commands as they stand there. */
    private static void followReadme(Program shell) throws IOException {
        String commands = Files.readString(shell.folder().resolve("README.md"))
                .replaceFirst("(?s).*## A first publication.*?```sh\n(.*?)```.*", "$1");

        assertThat(shell.ok("bash", "-e", "-c", commands)).contains("COMPLETE");

        assertThat(Json.parse(Files.readString(shell.folder().resolve("data/files/main/outbox/products.json"))))
                .hasSize(Files.readAllLines(shell.folder().resolve("examples/first-publication/products.csv"))
                                .size()
                        - 1);
    }

    private void assertBrokerNeedsTls(Api admin) {
        String plain = "tcp://127.0.0.1:" + admin.jmsPort() + "?callTimeout=5000";
        String secure =
                plain + "&sslEnabled=true&trustStorePassword=trusted&trustStorePath=" + folder.resolve("trusted.p12");
        try (ActiveMQConnectionFactory withTls = new ActiveMQConnectionFactory(secure);
                JMSContext jms = withTls.createContext("main", admin.key());
                ActiveMQConnectionFactory without = new ActiveMQConnectionFactory(plain)) {
            jms.createProducer().send(jms.createQueue("account.main.echo"), "hello");
            assertThat(jms.createConsumer(jms.createQueue("account.main.echo"))
                            .receiveBody(String.class, Patience.ANSWER.toMillis()))
                    .isEqualTo("hello");
            assertThatThrownBy(() -> without.createContext("main", admin.key()))
                    .isInstanceOf(JMSRuntimeException.class);
        }
    }

    private Path unpack() throws IOException {
        new Expander().expand("zip", Launcher.HOME.resolve("hub-ear/target/crossdock.zip"), folder);
        Path home = folder.resolve("crossdock");
        assertThat(home.resolve("hub").toFile().setExecutable(true, false)).isTrue();
        assertThat(List.of("LICENSE", "compose.yaml", "server/hub.ear", "client/hub-client-library.jar"))
                .allMatch(name -> Files.exists(home.resolve(name)));
        Program tools = new Program(folder, Map.of());
        String keytool = Program.JAVA_HOME + "/bin/keytool";
        tools.ok(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-alias",
                "hub",
                "-dname",
                "CN=hub",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                "hub.p12",
                "-storepass",
                PASSWORD);
        tools.ok(
                keytool,
                "-exportcert",
                "-rfc",
                "-alias",
                "hub",
                "-file",
                "hub.pem",
                "-keystore",
                "hub.p12",
                "-storepass",
                PASSWORD);
        tools.ok(
                keytool,
                "-importcert",
                "-noprompt",
                "-file",
                "hub.pem",
                "-keystore",
                "trusted.p12",
                "-storepass",
                "trusted");
        if (!ordinaryUser().isEmpty()) {
            tools.ok("chown", "-R", Integer.toString(NOBODY), ".");
        }
        return home;
    }

    private static List<String> ordinaryUser() {
        return new UnixSystem().getUid() == 0
                ? List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups")
                : List.of();
    }
}
