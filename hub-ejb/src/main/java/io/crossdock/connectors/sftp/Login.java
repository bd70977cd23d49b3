package io.crossdock.connectors.sftp;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.PublicKey;
import java.util.Iterator;
import java.util.List;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.common.session.SessionHeartbeatController.HeartbeatType;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.client.SftpClientFactory;
import org.jspecify.annotations.Nullable;

/** A visit to an SFTP server, with nothing from the ~/.ssh of the hub's own user. */
final class Login implements Closeable {
    private final SftpSettings settings;
    private final SshClient client = SshClient.setUpDefaultClient();
    private volatile @Nullable PublicKey refusedKey;

    Login(SftpSettings settings) {
        this.settings = settings;
    }

    SftpClient open(Reach reach) throws IOException {
        // Variables and the allow-list may have changed since the connection was saved.
        Problems problems = new Problems();
        settings.check(reach, problems);
        ConnectorFailure.throwIfAny(problems);
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        client.setServerKeyVerifier((session, address, key) -> isPinned(key));
        CoreModuleProperties.NIO_WORKERS.set(client, 1);
        CoreModuleProperties.IDLE_TIMEOUT.set(client, settings.timeout());
        // The session also idles while the hub waits for a file to settle, or stores one.
        client.setSessionHeartbeat(HeartbeatType.IGNORE, settings.timeout().dividedBy(3));
        client.start();
        ClientSession session = connect(new Guard(reach).resolve(settings.host(), settings.port()));
        authenticate(session);
        return SftpClientFactory.instance().createSftpClient(session);
    }

    private ClientSession connect(List<InetAddress> addresses) throws IOException {
        Iterator<InetAddress> untried = addresses.iterator();
        while (true) {
            // Without its name, which the client would look up again.
            InetAddress address = InetAddress.getByAddress(untried.next().getAddress());
            try {
                return client.connect(settings.user(), new InetSocketAddress(address, settings.port()))
                        .verify(settings.timeout())
                        .getSession();
            } catch (IOException e) {
                if (!untried.hasNext()) {
                    throw new IOException(
                            "cannot connect: "
                                    + requireNonNullElse(e.getCause(), e).getMessage(),
                            e);
                }
            }
        }
    }

    private void authenticate(ClientSession session) throws IOException {
        if (settings.password() != null) {
            session.addPasswordIdentity(settings.password());
        }
        settings.keys().forEach(session::addPublicKeyIdentity);
        try {
            session.auth().verify(settings.timeout());
        } catch (IOException e) {
            PublicKey key = refusedKey;
            if (key == null) {
                throw new IOException("cannot log in as '" + settings.user() + "': " + e.getMessage(), e);
            }
            throw new IOException(
                    (settings.hostKey() == null
                                    ? "the connection has no hostKey"
                                    : "the server's key is not the pinned one")
                            + ". The server showed the " + KeyUtils.getKeyType(key) + " key "
                            + KeyUtils.getFingerPrint(key)
                            + "; if its owner confirms that, set it as 'hostKey'",
                    e);
        }
    }

    private boolean isPinned(PublicKey key) {
        boolean pinned = KeyUtils.getFingerPrint(key).equals(settings.hostKey());
        refusedKey = pinned ? null : key;
        return pinned;
    }

    @Override
    public void close() throws IOException {
        client.close();
    }
}
