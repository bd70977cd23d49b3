package io.crossdock.connectors.sftp;

import static io.crossdock.connectors.Fixtures.FORMATS;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.tenant;
import static io.crossdock.servers.SftpServer.PASSWORD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.DeadPort;
import io.crossdock.connectors.Fixtures;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.files.InboxContract;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.servers.SftpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyEncryptionContext;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.util.io.PathUtils;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SftpSourceTest extends InboxContract<SftpSettings> {
    private volatile Consumer<ServerSession> midway = session -> {};
    private volatile KeyPair userKey;
    private SftpServer server;

    @BeforeEach
    void start() throws IOException, GeneralSecurityException {
        server = new SftpServer(root);
        userKey = KeyUtils.generateKeyPair("ssh-ed25519", 256);
        server.ssh.setPublickeyAuthenticator((user, key, session) -> KeyUtils.compareKeys(key, userKey.getPublic()));
        server.sftp.addSftpEventListener(new SftpEventListener() {
            @Override
            public void reading(
                    ServerSession session, String id, FileHandle file, long offset, byte[] data, int from, int length) {
                if (offset > 90_000) {
                    midway.accept(session);
                }
            }
        });
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Override
    protected Source<SftpSettings> source() {
        return new SftpConnector(FORMATS);
    }

    @Override
    protected SftpSettings settings() {
        return settings(Map.of());
    }

    /** An empty text leaves a key out. */
    private SftpSettings settings(Map<String, String> changes) {
        Map<String, String> keys = new HashMap<>(Map.of(
                "host",
                "127.0.0.1",
                "port",
                "" + server.port(),
                "user",
                "supplier",
                "password",
                PASSWORD,
                "hostKey",
                server.fingerprint,
                "path",
                "main/inbox"));
        keys.putAll(changes);
        keys.values().removeIf(String::isEmpty);
        return Documents.bind(Json.MAPPER.valueToTree(keys), SftpSettings.class);
    }

    @Override
    protected SftpSettings brokenSettings() throws IOException {
        return settings(Map.of("port", "" + DeadPort.number()));
    }

    @Override
    protected AutoCloseable breakMidway() {
        midway = session -> session.close(false);
        return () -> midway = session -> {};
    }

    private String privateKey(String passphrase) throws IOException, GeneralSecurityException {
        OpenSSHKeyEncryptionContext encryption = new OpenSSHKeyEncryptionContext();
        encryption.setPassword(passphrase);
        encryption.setCipherType("256");
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(userKey, "", encryption, text);
        return text.toString(UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"ssh-ed25519, 256, ''", "ssh-ed25519, 256, secret", "ssh-rsa, 2048, ''", "ecdsa-sha2-nistp256, 256, ''"
    })
    void aPrivateKeyLogsIn(String type, int bits, String passphrase) throws Exception {
        userKey = KeyUtils.generateKeyPair(type, bits);
        arrive("a.csv", 10, "A");

        source().fetch(
                        settings(
                                Map.of("password", "", "privateKey", privateKey(passphrase), "passphrase", passphrase)),
                        MAIN,
                        fetch);

        assertThat(fetch.keys()).isEqualTo("[[A]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "SHA256:AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"})
    void aMissingOrWrongPinShowsTheKeyAndSendsNoPassword(String pin) {
        assertThatThrownBy(() -> source().fetch(settings(Map.of("hostKey", pin)), MAIN, fetch))
                .hasMessageContainingAll("ssh-ed25519 key " + server.fingerprint, "'hostKey'");
        assertThat(server.logins).hasValue(0);
    }

    @Test
    void theKeysOfTheHubsUserAreNotOffered() throws Exception {
        Path keys = Files.createDirectory(root.resolve(".ssh"));
        Files.writeString(keys.resolve("id_ed25519"), privateKey(""));
        PathUtils.setUserHomeFolderResolver(() -> root);
        try {
            assertThatThrownBy(() -> source().fetch(settings(Map.of("password", "wrong")), MAIN, fetch))
                    .hasMessageContaining("cannot log in as 'supplier'");
        } finally {
            PathUtils.setUserHomeFolderResolver(null);
        }
    }

    @Test
    void anAccountReachesOnlyAnAllowedAddress() {
        SftpSettings byName = settings(Map.of("host", "localhost"));
        arrive("a.csv", 10, "A");

        assertThatThrownBy(() -> source().fetch(byName, tenant("localhost"), fetch))
                .hasMessageContaining("not allowed to reach");
        assertThat(server.logins).hasValue(0);
        source().fetch(byName, tenant("127.0.0.1"), fetch);
        assertThat(fetch.keys()).isEqualTo("[[A]]");
    }

    @Test
    void aServerThatStallsTimesOutAndTheFileStays() throws IOException {
        offer(Fixtures.numbered(5_000).toList());
        CompletableFuture<Void> released = new CompletableFuture<>();
        midway = session -> released.join();
        try {
            assertThatThrownBy(() -> source().fetch(settings(Map.of("timeout", "1s")), MAIN, fetch))
                    .isInstanceOf(ConnectorFailure.class);
        } finally {
            released.complete(null);
        }
        assertThat(files()).containsExactly("items.csv");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> source().fetch(settings(Map.of("path", "nowhere")), MAIN, fetch))
                .hasMessageContainingAll("folder 'nowhere'", "No such file");
    }

    @ParameterizedTest
    @CsvSource({"host, sftp://a:hunter2@b", "privateKey, hunter2", "hostKey, hunter2", "port, 0", "password, ''"})
    void badSettingsAreRefusedWithoutRepeatingThem(String key, String value) {
        assertThat(problems(found -> source().check(settings(Map.of(key, value)), MAIN, found)))
                .singleElement()
                .asString()
                .contains(key)
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "wrong"})
    void aKeyWithoutItsPassphraseIsRefusedWhenSaved(String passphrase) throws Exception {
        SftpSettings locked = settings(Map.of("privateKey", privateKey("secret"), "passphrase", passphrase));

        assertThat(problems(found -> source().check(locked, MAIN, found)))
                .singleElement()
                .asString()
                .contains("'passphrase'");
    }
}
