package io.crossdock.connectors.sftp;

import static io.crossdock.connectors.Fixtures.FORMATS;
import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.TestLoad;
import io.crossdock.connectors.files.FileTargetContract;
import io.crossdock.servers.SftpServer;
import java.io.IOException;
import java.security.GeneralSecurityException;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.SftpModuleProperties;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SftpTargetTest extends FileTargetContract<SftpSettings> {
    private SftpServer server;

    @BeforeEach
    void start() throws IOException, GeneralSecurityException {
        server = new SftpServer(files);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Override
    protected Target<SftpSettings> target() {
        return new SftpConnector(FORMATS);
    }

    @Override
    protected SftpSettings settings() {
        return settings("main/outbox");
    }

    private SftpSettings settings(String path) {
        return new SftpSettings(
                "127.0.0.1", server.port(), "shop", SftpServer.PASSWORD, null, null, server.fingerprint, path, null);
    }

    @Override
    protected SftpSettings brokenSettings() {
        return settings("mistyped");
    }

    @Test
    void aServerWithoutOpenSshsExtensionsHasItsFileReplacedToo() throws IOException {
        SftpModuleProperties.OPENSSH_EXTENSIONS.set(server.ssh, "");
        SftpModuleProperties.SFTP_VERSION.set(server.ssh, 3);

        deliver(subscriber.delivery(1, into("all.csv"), MUG));
        deliver(subscriber.delivery(2, into("all.csv"), CUP));

        assertThat(names()).containsExactly("all.csv");
        assertThat(received()).hasToString("[[K2, Cup, 2]]");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 20_000})
    void aServerWhoseDiskIsFullKeepsTheOldFile(int records) throws IOException {
        deliver(subscriber.delivery(1, into("all.csv"), MUG));
        server.sftp.addSftpEventListener(new SftpEventListener() {
            @Override
            public void writing(
                    ServerSession session, String id, FileHandle file, long offset, byte[] data, int from, int length)
                    throws IOException {
                throw new IOException("The disk is full");
            }
        });
        TestLoad load = load(into("all.csv"), ITEM, numbered(records).toList());

        assertThatThrownBy(() -> deliver(2, load)).isInstanceOf(ConnectorFailure.class);
        assertThat(load.receipts()).isEmpty();
        assertThat(received()).hasToString("[[K1, Mug, 1]]");
    }
}
