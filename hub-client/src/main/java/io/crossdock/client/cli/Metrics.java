package io.crossdock.client.cli;

import io.crossdock.client.Request;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "metrics", description = "Print the figures that Prometheus gets.")
final class Metrics extends HubCommand {
    @Mixin
    Output output;

    @Override
    void run() throws IOException {
        output.save(hub(), Request.get("metrics").accept("text/plain"));
    }
}
