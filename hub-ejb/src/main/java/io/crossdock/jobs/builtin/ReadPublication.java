package io.crossdock.jobs.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.Payloads;
import io.crossdock.jobs.tasks.RequestBody;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.operations.Download;
import io.crossdock.operations.Downloads;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Output;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the records of a publication or a delivery, or a topic's current state. */
@ApplicationScoped
class ReadPublication implements Task<ReadPublication.Parameters> {
    private static final String JSON = "application/json";

    record Parameters(
            @Nullable String eventId,
            @Nullable String topic,
            @Nullable String table,
            String mediaType,
            RequestBody.Method outputMode) {
        Parameters {
            mediaType = requireNonNullElse(mediaType, JSON);
            outputMode = requireNonNullElse(
                    outputMode, mediaType.equals(JSON) ? RequestBody.Method.INLINE : RequestBody.Method.ATTACHMENT);
            if (eventId == null && topic == null) {
                throw Refusal.invalid("Give an eventId or a topic");
            }
            if (outputMode == RequestBody.Method.INLINE && !mediaType.equals(JSON)) {
                throw Refusal.invalid("Only application/json can be INLINE");
            }
        }
    }

    record Inline(int count, JsonNode records) {}

    record Attached(FileLink file) {}

    @Inject
    Downloads downloads;

    @Override
    public String name() {
        return "hub-read-publication";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters input, TaskRun run) {
        Downloads.Wish wish = new Downloads.Wish(input.table(), List.of(input.mediaType()), Output.Audience.MACHINE);
        try (Download download = input.eventId() == null
                ? downloads.ofTopic(run.caller(), requireNonNull(input.topic()), null, null, wish)
                : downloads.ofEvent(run.caller(), input.eventId(), input.topic(), Downloads.Version.CURRENT, wish)) {
            if (input.outputMode() == RequestBody.Method.ATTACHMENT) {
                return new Attached(run.files()
                        .write(download.name(), download.mediaType(), out -> Files.copy(download.file(), out)));
            }
            if (Files.size(download.file()) > Payloads.MAX_BYTES) {
                throw Payloads.tooLarge("The output");
            }
            JsonNode records = Documents.parse(Files.readAllBytes(download.file()));
            return new Inline(records.size(), records);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
