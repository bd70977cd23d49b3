package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The role of a key or a user. */
final class Grant {
    @Option(
            names = "--role",
            required = true,
            paramLabel = "ROLE",
            description = "admin, operator, viewer or application.")
    String role;

    @Option(
            names = "--application",
            paramLabel = "NAME",
            description = "For the role application: the one that it is limited to.")
    @Nullable
    String application;

    ObjectNode json() {
        return Json.object().put("role", role).put("application", application);
    }
}
