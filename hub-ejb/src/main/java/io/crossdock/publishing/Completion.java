package io.crossdock.publishing;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Topic;
import io.crossdock.events.Event;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Part;
import io.crossdock.publishing.store.Parts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ends an open, locked publication well: checks its parts, seals them, and says whether it is to be released. */
@ApplicationScoped
class Completion {
    /**
     * How it is to end.
     *
     * @param rowCount what the publisher says that it sent
     */
    record Request(Step step, boolean release, @Nullable Long rowCount) {
        static Request plain(String by) {
            return new Request(Step.by(by, Status.COMPLETE, null), true, null);
        }
    }

    @Inject
    Events events;

    @Inject
    SnapshotRules rules;

    @Inject
    CarryOver carryOver;

    /** Throws a {@link Rejection} and leaves the event as it was, or else seals it. The caller does the releasing. */
    void complete(Catalog catalog, Event event, List<Parts.Slot> slots, Request request) {
        Manifest manifest = new Manifest(wholeParts(slots));
        Manifest.Counts counts = manifest.counts();
        checkRowCount(counts, request.rowCount());
        Topic topic = catalog.topic(event.topicId());
        if (!manifest.parts().isEmpty()) {
            if (topic.isFull()) {
                manifest = carryOver.apply(topic, event, manifest);
                rules.checkWhole(topic.schema(), manifest);
                if (request.release()) {
                    rules.admit(catalog, topic, event, manifest);
                }
            }
            event.seal(manifest);
            event.count(counts);
        }
        events.move(event, counts.invalid() == 0 ? request.step() : withSkipped(request.step(), manifest));
    }

    /** Checks a publication that was completed without notifying its subscribers, now that they are to be notified. */
    void admitLate(Catalog catalog, Event event) {
        Topic topic = catalog.topic(event.topicId());
        if (event.isPurged()) {
            throw new Rejection(
                    ErrorCode.CONTRADICTION,
                    "The data of event " + event.id() + " is past its retention, and was purged");
        }
        if (topic.isFull() && event.hasData()) {
            rules.admit(catalog, topic, event, event.manifest(Manifest.class));
        }
    }

    static void checkRowCount(Manifest.Counts counts, @Nullable Long claimed) {
        if (claimed != null && claimed != counts.read()) {
            throw new Rejection(
                    ErrorCode.ROW_COUNT,
                    "DXRowCount is " + claimed + ", but the hub has read " + counts.read() + " rows");
        }
    }

    private static List<Part> wholeParts(List<Parts.Slot> slots) {
        List<Part> parts = new ArrayList<>();
        for (Parts.Slot slot : slots) {
            if (slot.number() == Part.CARRIED) {
                continue;
            }
            if (slot.part() == null) {
                throw new Rejection(
                        ErrorCode.INCOMPLETE, "Part " + slot.number() + " is still uploading, or its upload broke off");
            }
            if (slot.number() != parts.size() + 1) {
                throw new Rejection(ErrorCode.INCOMPLETE, "Part " + (parts.size() + 1) + " is missing");
            }
            parts.add(slot.part());
        }
        return parts;
    }

    private static Step withSkipped(Step step, Manifest manifest) {
        String first = manifest.parts().stream()
                .map(Part::firstInvalid)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        String skipped = "Invalid rows skipped: " + manifest.counts().invalid() + ". " + first;
        return Step.by(
                step.by(),
                Status.COMPLETE_WITH_ERRORS,
                step.message() == null ? skipped : step.message() + ". " + skipped);
    }
}
