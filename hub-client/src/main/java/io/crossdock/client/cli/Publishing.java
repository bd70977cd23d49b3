package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.PublishOptions;
import io.crossdock.client.Request;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class Publishing {
    private static final String FILE = "The data, gzipped or not; - is standard input.";

    private Publishing() {}

    static final class Options {
        @Option(
                names = "--idempotency-key",
                paramLabel = "KEY",
                description = "A repeat with the same key gives the first event, not a new one.")
        @Nullable
        String key;

        @Option(
                names = "--attributes",
                paramLabel = "JSON",
                description = "A JSON object that reaches the subscribers.")
        @Nullable
        ObjectNode attributes;

        PublishOptions get() {
            return new PublishOptions(key, attributes);
        }
    }

    @Command(name = "publish", description = "Publish a file, and notify the subscribers.")
    static final class Publish extends HubCommand {
        @Parameters(index = "0", paramLabel = "PUBLICATION")
        String publication;

        @Parameters(index = "1", paramLabel = "FILE", description = FILE)
        Path file;

        @Mixin
        Input input;

        @Mixin
        Options options;

        @Mixin
        Waiting waiting;

        @Override
        void run() throws IOException, InterruptedException {
            JsonNode event = input.send(file, this, data -> Request.publish(publication, data, options.get()));
            show(waiting.asked ? waiting.await(this, event.path("id").asText()) : event, Events::summary);
            if (event.path("counts").path("invalid").asLong() > 0) {
                endWith(
                        Exit.ENDED_BADLY,
                        "Invalid rows were skipped. See 'hub invalid-rows "
                                + event.path("id").asText() + "'.");
            }
        }
    }

    @Command(name = "open", description = "Open a publication for parts, and print its event's id.")
    static final class Open extends HubCommand {
        @Parameters(paramLabel = "PUBLICATION")
        String publication;

        @Mixin
        Options options;

        @Override
        void run() {
            show(
                    hub().call(Request.start(publication, options.get())),
                    event -> Terminal.print(event.path("id").asText()));
        }
    }

    @Command(name = "upload", description = "Add a part to an open publication, or replace one.")
    static final class Upload extends HubCommand {
        @Parameters(index = "0", paramLabel = "EVENT")
        String event;

        @Parameters(index = "1", paramLabel = "PART", description = "Parts count from 1, without gaps.")
        int part;

        @Parameters(index = "2", paramLabel = "FILE", description = FILE)
        Path file;

        @Mixin
        Input input;

        @Override
        void run() throws IOException {
            show(
                    input.send(file, this, data -> Request.upload(event, part, data)),
                    stored -> View.members(stored, "part", "records", "ignoredColumns"));
        }
    }
}
