package io.crossdock.jobs.tasks;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

public record LogLine(Type type, String code, String message, List<Metadata> metadata) {
    public enum Type {
        INFO,
        WARNING,
        ERROR;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
