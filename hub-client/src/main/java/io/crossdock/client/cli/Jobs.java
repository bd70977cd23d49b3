package io.crossdock.client.cli;

import io.crossdock.client.JobBundle;
import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.file.Path;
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
            show(
                    Request.post("jobs")
                            .query("pipeline", pipeline)
                            .query("shareWith", shareWith)
                            .data(JobBundle.of(path)),
                    "key",
                    "version",
                    "pipeline",
                    "sharedWith");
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
