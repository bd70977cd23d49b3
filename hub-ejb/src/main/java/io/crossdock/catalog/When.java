package io.crossdock.catalog;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Refusal;
import io.crossdock.scheduling.Schedule;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a subscription consumes: a word, or a schedule. */
public record When(Mode mode, @Nullable Schedule schedule) {
    static final When PUBLISHED = new When(Mode.PUBLISHED, null);

    public enum Mode {
        PUBLISHED,
        MANUAL,
        PULL,
        SCHEDULED
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static When of(JsonNode written) {
        if (written.isObject()) {
            return new When(Mode.SCHEDULED, Documents.bind(written, Schedule.class));
        }
        return Stream.of(Mode.PUBLISHED, Mode.MANUAL, Mode.PULL)
                .filter(mode -> mode.name().equalsIgnoreCase(written.asText()))
                .map(mode -> new When(mode, null))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("must be published, manual, pull or {cron, zone}"));
    }
}
