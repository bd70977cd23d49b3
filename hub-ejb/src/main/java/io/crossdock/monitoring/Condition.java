package io.crossdock.monitoring;

import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong now, and stays so until it ends.
 *
 * @param episode changes when it has ended and begun again between two looks
 * @param message asked for only when the condition is new
 */
record Condition(
        String rule,
        Subject subject,
        String episode,
        @Nullable Long eventId,
        Supplier<String> message) {
    record Key(String rule, String subject, String episode) {}

    Key key() {
        return new Key(rule, subject.label(), episode);
    }

    Occurrence begunAt(Instant time) {
        return new Occurrence(rule, subject, episode, eventId, message.get(), 1, time);
    }
}
