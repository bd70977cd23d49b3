package io.crossdock.connectors.sftp;

import io.crossdock.connectors.files.Inbox;
import io.crossdock.connectors.files.RelativePaths;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.client.SftpClient.Attributes;
import org.apache.sshd.sftp.client.SftpClient.DirEntry;
import org.apache.sshd.sftp.common.SftpConstants;
import org.apache.sshd.sftp.common.SftpException;

/** An inbox on an SFTP server. */
final class RemoteInbox implements Inbox {
    private static final int MOST_ENTRIES = 100_000;

    private final SftpClient sftp;
    private final String inbox;

    RemoteInbox(SftpClient sftp, String inbox) {
        this.sftp = sftp;
        this.inbox = inbox;
    }

    @Override
    public List<Entry> list() throws IOException {
        List<Entry> files = new ArrayList<>();
        int entries = 0;
        try (SftpClient.CloseableHandle folder = sftp.openDir(inbox)) {
            for (DirEntry entry : sftp.listDir(folder)) {
                if (++entries > MOST_ENTRIES) {
                    throw new IOException("the folder has more than " + MOST_ENTRIES + " entries");
                }
                file(entry.getFilename(), entry.getAttributes()).ifPresent(files::add);
            }
        }
        return files;
    }

    @Override
    public Optional<Entry> find(String name) throws IOException {
        return attributes(path(name)).flatMap(found -> file(name, found));
    }

    @Override
    public InputStream open(String name) throws IOException {
        return sftp.read(path(name));
    }

    @Override
    public void delete(String name) throws IOException {
        sftp.remove(path(name));
    }

    @Override
    public boolean move(String name, String folder, String newName) throws IOException {
        String reached = inbox;
        for (String segment : RelativePaths.segments(folder)) {
            reached += "/" + segment;
            if (attributes(reached).isEmpty()) {
                sftp.mkdir(reached);
            }
        }
        if (attributes(reached + "/" + newName).isPresent()) {
            return false;
        }
        sftp.rename(path(name), reached + "/" + newName);
        return true;
    }

    @Override
    public void write(String folder, String name, byte[] content) throws IOException {
        try (OutputStream out = sftp.write(path(folder + "/" + name))) {
            out.write(content);
        }
    }

    private String path(String relative) {
        return inbox + "/" + relative;
    }

    private Optional<Attributes> attributes(String path) throws IOException {
        try {
            return Optional.of(sftp.lstat(path));
        } catch (SftpException e) {
            if (e.getStatus() == SftpConstants.SSH_FX_NO_SUCH_FILE) {
                return Optional.empty();
            }
            throw e;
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
