package io.crossdock.client.cli;

import io.crossdock.client.Download;
import io.crossdock.client.Format;
import io.crossdock.client.HubClient;
import io.crossdock.client.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a download goes. */
final class Output {
    static final class BrokenOffException extends IOException {
        private static final long serialVersionUID = 1L;

        BrokenOffException(IOException cause) {
            super(cause);
        }
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, gzipped if it ends in .gz. The default is standard output.")
    @Nullable
    Path file;

    Optional<Path> file() {
        return Optional.ofNullable(file).filter(path -> !Input.isStandard(path));
    }

    Optional<Format> format() {
        return file().flatMap(Format::of);
    }

    void save(HubClient hub, Request request) throws IOException {
        Path target = file().orElse(null);
        if (target == null && Terminal.isTerminal(Terminal.OUT)) {
            try (Download download = hub.download(request)) {
                Terminal.show(download.stream());
            }
        } else if (target == null) {
            copy(hub, request, Terminal.STDOUT);
        } else {
            WholeFile.write(target, out -> copy(hub, request, out));
        }
    }

    private static void copy(HubClient hub, Request request, OutputStream out) throws IOException {
        try (Progress progress = new Progress("Downloading");
                Download download = hub.download(request)) {
            byte[] buffer = new byte[1 << 16];
            long copied = 0;
            for (int count; (count = read(download, buffer)) >= 0; ) {
                out.write(buffer, 0, count);
                copied += count;
                progress.bytes(copied, download.length());
            }
        }
    }

    private static int read(Download download, byte[] buffer) throws BrokenOffException {
        try {
            return download.stream().read(buffer);
        } catch (IOException e) {
            throw new BrokenOffException(e);
        }
    }
}
