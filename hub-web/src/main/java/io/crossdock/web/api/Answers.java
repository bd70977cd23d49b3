package io.crossdock.web.api;

import io.crossdock.operations.Download;
import jakarta.ws.rs.core.HttpHeaders;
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
}
