package io.crossdock.publishing;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.platform.DiskSpace;
import io.crossdock.platform.Helpers;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.store.Chunks;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.PartWriter;
import io.crossdock.publishing.store.Parts;
import io.crossdock.records.BadData;
import io.crossdock.records.Input;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.RecordSet;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one input into a staged part. */
@ApplicationScoped
class Intake {

    /**
     * @param part null if nothing could be read
     * @param refusal why the part must not be published
     */
    record Result(@Nullable Part part, @Nullable Rejection refusal) {}

    @Inject
    Formats formats;

    @Inject
    Chunks chunks;

    @Inject
    Parts parts;

    @Inject
    Helpers encoders;

    static Rejection brokenOff(IOException cause) {
        if (DiskSpace.isCauseOf(cause)) {
            return new Rejection(ErrorCode.NO_SPACE, DiskSpace.EXPLANATION);
        }
        return new Rejection(
                ErrorCode.INCOMPLETE,
                "The upload broke off: " + requireNonNullElse(cause.getMessage(), cause.toString()));
    }

    /** An {@link IOException} means that the input broke off; the part then stays staged. */
    Result read(Topic topic, PublicationSpec spec, Parts.Staged staged, Input input) throws IOException {
        PartWriter writer = chunks.writer(staged, encoders);
        Part part;
        try {
            formats.read(input, topic.schema(), spec.recordSets(), writer);
            part = writer.finish(spec.recordSets().stream()
                    .map(RecordSet::filter)
                    .filter(Objects::nonNull)
                    .toList());
        } catch (Refusal refusal) {
            parts.dropIfEventless(staged.id());
            return new Result(null, Rejection.ofData(refusal));
        }
        Optional<InvalidRow> invalid = writer.firstInvalid();
        // A file without one good row is a wrong file, and no setting should let it pass for an empty one.
        if (invalid.isEmpty() || (spec.invalidRows() == PublicationSpec.InvalidRows.SKIP && part.stored() > 0)) {
            return new Result(part, null);
        }
        parts.dropRecords(part.id());
        InvalidRow first = invalid.get();
        String more = part.invalid() == 1 ? "" : " (the first of " + part.invalid() + " invalid rows)";
        return new Result(
                part, Rejection.ofData(new BadData(first.line(), first.field(), first.value(), first.reason() + more)));
    }
}
