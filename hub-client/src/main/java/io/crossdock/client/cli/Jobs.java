package io.crossdock.client.cli;

import io.crossdock.client.Data;
import io.crossdock.client.Request;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "jobs",
        description = "List, import or export jobs.",
        subcommands = {Jobs.Import.class, Jobs.Export.class})
final class Jobs extends Listing {
    @Override
    void run() {
        list(() -> Request.get("jobs"), "key", "version", "pipeline", "sharedWith", "title");
    }

    @Command(name = "import", description = "Import a job, or a new version of one.")
    static final class Import extends HubCommand {
        @Parameters(paramLabel = "PATH", description = "A job.json, a ZIP, or a folder with job.json and assets/.")
        Path path;

        @Option(names = "--pipeline", paramLabel = "NAME", description = "By default a new job gets one of its own.")
        @Nullable
        String pipeline;

        @Option(
                names = "--share-with",
                paramLabel = "ACCOUNTS",
                description = "Accounts that may run it, with commas between.")
        @Nullable
        String shareWith;

        @Override
        void run() throws IOException {
            Data job = Data.of(
                    Files.isDirectory(path) ? zipped(path) : Files.readAllBytes(path), "application/octet-stream");
            show(
                    Request.post("jobs")
                            .query("pipeline", pipeline)
                            .query("shareWith", shareWith)
                            .data(job),
                    "key",
                    "version",
                    "pipeline",
                    "sharedWith");
        }

        private static byte[] zipped(Path folder) throws IOException {
            List<Path> files = new ArrayList<>(List.of(folder.resolve("job.json")));
            if (Files.exists(folder.resolve("assets"))) {
                try (Stream<Path> assets = Files.walk(folder.resolve("assets"))) {
                    assets.filter(Files::isRegularFile).forEach(files::add);
                }
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                for (Path file : files) {
                    zip.putNextEntry(new ZipEntry(folder.relativize(file)
                            .toString()
                            .replace(file.getFileSystem().getSeparator(), "/")));
                    Files.copy(file, zip);
                }
            }
            return bytes.toByteArray();
        }
    }

    @Command(name = "export", description = "Download a job as a ZIP.")
    static final class Export extends HubCommand {
        @Parameters(paramLabel = "KEY")
        String key;

        @Option(names = "--version", paramLabel = "N", description = "The default is the latest.")
        @Nullable
        Integer version;

        @Mixin
        Output output;

        @Override
        void run() throws IOException {
            output.save(
                    hub(),
                    Request.get("jobs", key, "export").query("version", version).accept("application/zip"));
        }
    }

    @Command(name = "pipelines", description = "List pipelines, with the length of their queues.")
    static final class Pipelines extends Listing {
        @Override
        void run() {
            list(() -> Request.get("pipelines"), "name", "length", "description");
        }
    }
}
