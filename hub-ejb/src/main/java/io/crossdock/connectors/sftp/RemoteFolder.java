package io.crossdock.connectors.sftp;

import io.crossdock.connectors.files.RelativePaths;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.client.SftpClient.Attributes;
import org.apache.sshd.sftp.client.SftpClient.DirEntry;
import org.apache.sshd.sftp.common.SftpConstants;
import org.apache.sshd.sftp.common.SftpException;

/** A connection's folder on an SFTP server. */
record RemoteFolder(SftpClient sftp, String root) {
    private static final int MOST_ENTRIES = 100_000;

    String path(String relative) {
        return root + "/" + relative;
    }

    List<DirEntry> entries(String folder) throws IOException {
        List<DirEntry> entries = new ArrayList<>();
        try (SftpClient.CloseableHandle handle = sftp.openDir(path(folder))) {
            for (DirEntry entry : sftp.listDir(handle)) {
                if (entries.size() == MOST_ENTRIES) {
                    throw new IOException("the folder has more than " + MOST_ENTRIES + " entries");
                }
                entries.add(entry);
            }
        }
        return entries;
    }

    Optional<Attributes> attributes(String relative) throws IOException {
        try {
            return Optional.of(sftp.lstat(path(relative)));
        } catch (SftpException e) {
            if (e.getStatus() == SftpConstants.SSH_FX_NO_SUCH_FILE) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Creates what is missing below the root, but not the root: a mistyped one would swallow files. */
    void create(String folder) throws IOException {
        String reached = ".";
        for (String segment : RelativePaths.segments(folder)) {
            reached += "/" + segment;
            if (attributes(reached).isEmpty()) {
                sftp.mkdir(path(reached));
            }
        }
    }
}
