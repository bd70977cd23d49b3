package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class Reason {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Kept in the history.")
    @Nullable
    String text;

    ObjectNode toJson() {
        return Json.object().put("reason", text);
    }
}
