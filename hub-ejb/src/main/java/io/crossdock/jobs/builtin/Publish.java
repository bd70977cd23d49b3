package io.crossdock.jobs.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.events.NotificationReader;
import io.crossdock.events.Status;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskFiles;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.operations.EventView;
import io.crossdock.operations.EventViews;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.PartUploads;
import io.crossdock.publishing.Publisher;
import io.crossdock.publishing.Upload;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import org.jspecify.annotations.Nullable;

/** Publishes records or a file, or adds them as a part to an open publication, as a pre-process does. */
@ApplicationScoped
class Publish implements Task<Publish.Parameters> {
    /** @param contentType by default the file's own */
    record Parameters(
            @Nullable String publication,
            @Nullable String eventId,
            @Nullable Integer part,
            @Nullable ArrayNode records,
            @Nullable FileLink file,
            @Nullable String contentType,
            @Nullable String table,
            @Nullable ObjectNode attributes) {
        Parameters {
            if ((publication == null) == (eventId == null) || (records == null) == (file == null)) {
                throw Refusal.invalid("Give either publication or eventId, and either records or file");
            }
            if (publication == null ? attributes != null : part != null) {
                throw Refusal.invalid("attributes go with publication, and part with eventId");
            }
        }
    }

    record Published(String eventId, Status status, Record counts) {}

    @Inject
    Publisher publisher;

    @Inject
    PartUploads parts;

    @Inject
    EventViews views;

    @Override
    public String name() {
        return "hub-publish";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters input, TaskRun run) {
        Upload upload = upload(input, run.files());
        String id = input.eventId();
        if (id == null) {
            ObjectNode attributes = NotificationReader.attributes(
                    input.attributes() == null ? null : input.attributes().toString());
            id = Long.toString(publisher.publish(
                    run.caller(), requireNonNull(input.publication()), upload, attributes, run.idempotencyKey()));
        } else {
            parts.upload(run.caller(), id, Integer.toString(requireNonNullElse(input.part(), 1)), upload);
        }
        EventView event = views.get(run.caller(), id);
        return new Published(id, event.status(), event.counts());
    }

    private static Upload upload(Parameters input, TaskFiles files) {
        FileLink file = input.file();
        if (file == null) {
            byte[] json = requireNonNull(input.records()).toString().getBytes(UTF_8);
            return new Upload(new ByteArrayInputStream(json), json.length, "application/json", input.table());
        }
        TaskFiles.Description description = files.describe(file);
        return new Upload(
                files.open(file),
                description.size(),
                requireNonNullElse(input.contentType(), description.mediaType()),
                input.table());
    }
}
