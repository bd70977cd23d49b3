package io.crossdock.jobs.scripts;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** What a sandbox runs. */
record Script(String code, JsonNode data, Map<String, Source> resources, Response response, Duration timeout) {
    enum Response {
        INLINE,
        FILE
    }

    enum Form {
        JSON,
        TEXT
    }

    record Source(Path file, Form form) {}
}
