package io.crossdock.servers;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;

/** An SFTP server on loopback that shows one folder to any user with the password. */
public final class SftpServer implements Closeable {
    public static final String PASSWORD = "open sesame";

    public final SshServer ssh = SshServer.setUpDefaultServer();
    public final SftpSubsystemFactory sftp = new SftpSubsystemFactory();
    public final AtomicInteger logins = new AtomicInteger();
    public final String fingerprint;

    public SftpServer(Path root) throws IOException, GeneralSecurityException {
        KeyPair hostKey = KeyUtils.generateKeyPair("ssh-ed25519", 256);
        fingerprint = KeyUtils.getFingerPrint(hostKey.getPublic());
        ssh.setHost("127.0.0.1");
        ssh.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
        ssh.setPasswordAuthenticator(
                (user, password, session) -> logins.incrementAndGet() > 0 && password.equals(PASSWORD));
        ssh.setPublickeyAuthenticator((user, key, session) -> false);
        ssh.setFileSystemFactory(new VirtualFileSystemFactory(root));
        ssh.setSubsystemFactories(List.of(sftp));
        ssh.start();
    }

    public int port() {
        return ssh.getPort();
    }

    @Override
    public void close() throws IOException {
        ssh.stop(true);
    }
}
