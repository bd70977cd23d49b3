package io.crossdock.connectors.sftp;

import io.crossdock.connectors.files.RelativePaths;
import io.crossdock.connectors.files.Shelf;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.client.SftpClient.Attributes;
import org.apache.sshd.sftp.client.SftpClient.DirEntry;
import org.apache.sshd.sftp.client.extensions.openssh.OpenSSHFsyncExtension;
import org.apache.sshd.sftp.client.extensions.openssh.OpenSSHPosixRenameExtension;

/** Delivers to a folder on an SFTP server. */
final class RemoteShelf implements Shelf {
    private static final int BUFFER_BYTES = 64 * 1024;

    private final RemoteFolder root;
    private final SftpClient sftp;

    RemoteShelf(RemoteFolder root) {
        this.root = root;
        this.sftp = root.sftp();
    }

    @Override
    public List<String> list(String folder) throws IOException {
        root.create(folder);
        return root.entries(folder).stream()
                .map(DirEntry::getFilename)
                .filter(name -> !name.equals(".") && !name.equals("..") && !name.contains("/"))
                .toList();
    }

    @Override
    public void write(String path, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(sftp.write(root.path(path)), BUFFER_BYTES)) {
            content.accept(out);
        }
        OpenSSHFsyncExtension fsync = sftp.getExtension(OpenSSHFsyncExtension.class);
        if (fsync.isSupported()) {
            try (SftpClient.CloseableHandle file = sftp.open(root.path(path), SftpClient.OpenMode.Write)) {
                fsync.fsync(file);
            }
        }
    }

    @Override
    public boolean isFile(String path) throws IOException {
        return root.attributes(path).filter(Attributes::isRegularFile).isPresent();
    }

    @Override
    public InputStream open(String path) throws IOException {
        return sftp.read(root.path(path));
    }

    @Override
    public void move(String from, String to) throws IOException {
        root.create(RelativePaths.folderOf(to));
        OpenSSHPosixRenameExtension atomic = sftp.getExtension(OpenSSHPosixRenameExtension.class);
        if (atomic.isSupported()) {
            atomic.posixRename(root.path(from), root.path(to));
            return;
        }
        // The protocol's own rename replaces nothing. A node that froze has lost its draft, and must delete nothing.
        if (isFile(to) && isFile(from)) {
            sftp.remove(root.path(to));
        }
        sftp.rename(root.path(from), root.path(to));
    }

    @Override
    public void delete(String path) throws IOException {
        Optional<Attributes> found = root.attributes(path);
        if (found.filter(Attributes::isDirectory).isPresent()) {
            sftp.rmdir(root.path(path));
        } else if (found.isPresent()) {
            sftp.remove(root.path(path));
        }
    }
}
