package io.crossdock.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.catalog.Yaml;
import io.crossdock.operations.Download;
import io.crossdock.platform.Json;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.nio.file.Files;

final class Answers {
    private Answers() {}

    static Response created(Record body) {
        return Response.status(Response.Status.CREATED).entity(body).build();
    }

    static Response file(Download download) throws IOException {
        StreamingOutput body = out -> {
            try (download) {
                Files.copy(download.file(), out);
            }
        };
        return Response.ok(
                        body,
                        download.mediaType().startsWith("text/")
                                ? download.mediaType() + "; charset=UTF-8"
                                : download.mediaType())
                .header(HttpHeaders.CONTENT_LENGTH, Files.size(download.file()))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + download.name() + "\"")
                .header("X-Content-Type-Options", "nosniff")
                .build();
    }

    /** As YAML if the caller prefers it, and otherwise as JSON. */
    static Response document(JsonNode document, Call call) {
        boolean yaml = call.accepted().get(0).endsWith("yaml");
        return Response.ok(
                        (yaml ? Yaml.write(document) : Json.write(document)).getBytes(UTF_8),
                        yaml ? "application/yaml" : MediaType.APPLICATION_JSON)
                .build();
    }
}
