package io.crossdock.bench.chaos;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What publishers were told and what subscribers got, with the hub's own account of its events. The hub's tables play no part. */
record Evidence(List<Feed> feeds, Snapshots snapshots, List<String> seenByStranger, List<String> stuck) {
    /** The item that every publication changes. */
    static final int HOT = -1;

    /** @param eventId null if it was the broker that acknowledged */
    record Told(int serial, @Nullable String eventId) {}

    record Release(int serial, String eventId) {}

    record Child(String parentId, String status, long inserted, long failed) {}

    record Entry(int item, int serial) {}

    /** A change to a subscriber's table. */
    record Row(Entry entry, long transaction, boolean deleted) {}

    /** A request to the web service. */
    record Call(long position, String eventId, String idempotencyKey, int status, List<Entry> entries) {}

    /**
     * A delta topic. Publication n brings the items 2n and 2n + 1, and sets the hot item's serial to n.
     *
     * @param inOrder whether its way in promises to release in the order of sending
     * @param releases in the order of their positions; rows and calls are in that of their arrival
     */
    record Feed(
            String name,
            boolean inOrder,
            List<Told> told,
            List<Release> releases,
            List<Child> tableEvents,
            List<Child> webEvents,
            List<Row> rows,
            List<Call> calls) {}

    /** A full topic, whose snapshots have the same items under a new serial, or are empty. */
    record Snapshots(int size, int lastSoundSerial, List<Row> rows) {}
}
