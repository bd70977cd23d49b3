package io.crossdock.jobs.tasks;

import java.util.List;

/** Where a task says what it did. Lines are stored in compressed pages, so there may be one for each item. */
public interface Report {
    void log(LogLine line);

    default void info(String code, String message, Metadata... metadata) {
        log(new LogLine(LogLine.Type.INFO, code, message, List.of(metadata)));
    }

    default void error(String code, String message, Metadata... metadata) {
        log(new LogLine(LogLine.Type.ERROR, code, message, List.of(metadata)));
    }
}
