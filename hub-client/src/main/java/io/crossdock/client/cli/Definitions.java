package io.crossdock.client.cli;

import io.crossdock.client.Data;
import io.crossdock.client.Format;
import io.crossdock.client.Request;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class Definitions {
    private static final String YAML = "application/yaml";

    /** Above the hub's own limit, so that the hub words the refusal. */
    private static final int MAX_BYTES = 4 << 20;

    private Definitions() {}

    static Data document(Path file) throws IOException {
        try (InputStream in = Input.isStandard(file) ? System.in : Files.newInputStream(file)) {
            boolean json = Format.of(file).equals(Optional.of(Format.JSON));
            return Data.of(in.readNBytes(MAX_BYTES), json ? Format.JSON.mediaType() : YAML);
        }
    }

    @Command(name = "apply", description = "Create or replace the definitions in a document.")
    static final class Apply extends HubCommand {

        @Parameters(paramLabel = "FILE", description = "YAML or JSON; - is standard input.")
        Path file;

        @Option(names = "--dry-run", description = "Check it and list the changes, but change nothing.")
        boolean dryRun;

        @Override
        void run() throws IOException {

            show(hub().call(Request.post("definitions").query("dryRun", dryRun).data(document(file))), applied -> {
                View.table(applied.path("changes"), "section", "name", "change");
                if (dryRun) {
                    Terminal.print("This was a dry run: nothing has changed.");
                }
            });
        }
    }

    @Command(name = "export", description = "Print all definitions, as a document that apply takes.")
    static final class Export extends HubCommand {
        @Mixin
        Output output;

        @Override
        void run() throws IOException {
            boolean json = wantsJson() || output.format().equals(Optional.of(Format.JSON));
            output.save(hub(), Request.get("definitions").accept(json ? Format.JSON.mediaType() : YAML));
        }
    }

    @Command(name = "remove", description = "Remove a definition that nothing uses.")
    static final class Remove extends HubCommand {
        @Parameters(index = "0", paramLabel = "SECTION", description = "As in a document, such as topics.")
        String section;

        @Parameters(index = "1", paramLabel = "NAME")
        String name;

        @Override
        void run() {
            delete("definitions", section, name);
        }
    }
}
