package io.crossdock.connectors.files;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Since when the hub has seen each waiting file unchanged. A file's own time cannot tell: it comes from another clock,
 * and the sender can set it.
 *
 * @param since by the file's identity
 */
record Sightings(Map<String, Instant> since) {
    static final Sightings NONE = new Sightings(Map.of());

    /** Forgets the files that have gone or changed. */
    Sightings after(List<Inbox.Entry> files, Instant now) {
        Map<String, Instant> seen = new TreeMap<>();
        files.forEach(file -> seen.put(file.identity(), since.getOrDefault(file.identity(), now)));
        return new Sightings(seen);
    }

    /**
     * What a file is published under. It outlasts a crash, but not the file's stay: senders keep a file's time, so one
     * that looks the same later may be an earlier snapshot that is put back, or other data of the same length.
     */
    String arrivalOf(Inbox.Entry file) {
        return requireNonNull(since.get(file.identity())) + " " + file.identity();
    }

    /** Zero once the file has settled. */
    Duration remaining(Inbox.Entry file, Duration settle, Instant now) {
        Instant settled = since.getOrDefault(file.identity(), now).plus(settle);
        return settled.isAfter(now) ? Duration.between(now, settled) : Duration.ZERO;
    }
}
