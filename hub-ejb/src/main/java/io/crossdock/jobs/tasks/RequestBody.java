package io.crossdock.jobs.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code request} of a {@code data-*} task: JSON that is given in place, or in a file. */
public record RequestBody(
        Method method,
        @Nullable String contentType,
        @Nullable String model,
        @Nullable JsonNode json,
        @Nullable FileLink file) {
    public enum Method {
        INLINE,
        ATTACHMENT
    }

    public RequestBody {
        json = json == null || json.isNull() ? null : json;
        method = requireNonNullElse(method, file == null ? Method.INLINE : Method.ATTACHMENT);
        if (contentType != null && !contentType.equals("application/json")) {
            throw Refusal.invalid("contentType must be application/json");
        }
        if (model != null && !model.equals("default")) {
            throw Refusal.invalid("model must be default");
        }
        if ((method == Method.INLINE) != (json != null) || (method == Method.ATTACHMENT) != (file != null)) {
            throw Refusal.invalid("takes either json, with the method INLINE, or file, with the method ATTACHMENT");
        }
    }

    /** For a request that may be too large to hold. */
    public InputStream open(TaskFiles files) {
        return file == null
                ? new ByteArrayInputStream(Json.write(requireNonNull(json)).getBytes(UTF_8))
                : files.open(file);
    }

    /** For a request of up to 16 MiB. */
    public <T> T read(TaskFiles files, Class<T> type) {
        Problems problems = new Problems();
        Optional<T> value = Documents.bind(json == null ? parse(files) : json, type, problems.at("request"));
        problems.refuseIfAny();
        return value.orElseThrow();
    }

    private JsonNode parse(TaskFiles files) {
        if (files.describe(requireNonNull(file)).size() > Payloads.MAX_BYTES) {
            throw Refusal.tooLarge("The request of this task is limited to 16 MiB");
        }
        try (InputStream in = files.open(file)) {
            return Documents.parse(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
