package io.crossdock.connectors.sftp;

import io.crossdock.connectors.files.Inbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.client.SftpClient.Attributes;

/** An inbox on an SFTP server. */
final class RemoteInbox implements Inbox {
    private final RemoteFolder inbox;
    private final SftpClient sftp;

    RemoteInbox(RemoteFolder inbox) {
        this.inbox = inbox;
        this.sftp = inbox.sftp();
    }

    @Override
    public List<Entry> list() throws IOException {
        return inbox.entries(".").stream()
                .flatMap(entry -> file(entry.getFilename(), entry.getAttributes()).stream())
                .toList();
    }

    @Override
    public Optional<Entry> find(String name) throws IOException {
        return inbox.attributes(name).flatMap(found -> file(name, found));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return sftp.read(inbox.path(name));
    }

    @Override
    public void delete(String name) throws IOException {
        sftp.remove(inbox.path(name));
    }

    @Override
    public boolean move(String name, String folder, String newName) throws IOException {
        inbox.create(folder);
        if (inbox.attributes(folder + "/" + newName).isPresent()) {
            return false;
        }
        sftp.rename(inbox.path(name), inbox.path(folder + "/" + newName));
        return true;
    }

    @Override
    public void write(String folder, String name, byte[] content) throws IOException {
        try (OutputStream out = sftp.write(inbox.path(folder + "/" + name))) {
            out.write(content);
        }
    }

    private static Optional<Entry> file(String name, Attributes found) {
        if (!found.isRegularFile() || name.contains("/") || name.contains("\0")) {
            return Optional.empty();
        }
        return Optional.of(
                new Entry(name, found.getSize(), found.getModifyTime().toInstant()));
    }
}
