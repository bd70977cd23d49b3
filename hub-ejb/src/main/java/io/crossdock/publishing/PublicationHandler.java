package io.crossdock.publishing;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.events.Event;
import io.crossdock.events.EventHandler;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Notice;
import io.crossdock.events.Notification;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.publishing.store.Manifest;
import io.crossdock.publishing.store.Parts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What notifications and timeouts do to publications. */
@ApplicationScoped
class PublicationHandler implements EventHandler {
    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Parts parts;

    @Inject
    Completion completion;

    @Inject
    FanOut fanOut;

    @Inject
    Openings openings;

    @Inject
    SourceRuns sources;

    @Override
    public EventType type() {
        return EventType.PUBLICATION;
    }

    @Override
    public void notified(List<Notice> notices) {
        Map<Long, List<Parts.Slot>> slots =
                parts.of(notices.stream().map(notice -> notice.event().id()).toList());
        List<Event> toRelease = new ArrayList<>();
        for (Notice notice : notices) {
            Event event = notice.event();
            Catalog catalog = catalogs.of(event.accountId());
            if (!catalog.isVisible(event.definitionId(), notice.caller())) {
                notice.deny();
                continue;
            }
            if (!event.hasDefinition()) {
                notice.refuse(new Rejection(ErrorCode.CONTRADICTION, "A supplier's suggestions take no notification"));
                continue;
            }
            // Checking a snapshot reads its keys and holds its topic's lock.
            if (catalog.isFullTopic(event.topicId()) && notice.leaveGroup()) {
                continue;
            }
            try {
                notice.accept();
                if (event.status().isOpen()
                        ? settle(catalog, notice, slots.getOrDefault(event.id(), List.of()))
                        : repeat(catalog, notice)) {
                    event.addAttributes(notice.notification().attributes());
                    toRelease.add(event);
                }
            } catch (Rejection refusal) {
                notice.penalty(refusal)
                        .filter(step -> event.status().isOpen())
                        .ifPresent(step -> events.move(event, step));
                notice.refuse(refusal);
            }
        }
        fanOut.release(toRelease);
        events.storeReleased(toRelease);
    }

    @Override
    public void expired(Event event) {
        String silent = event.status() == Status.PRE_PROCESSING
                ? "The pre-process did not answer in time"
                : "The publication was left open past its timeout";
        events.move(event, Step.byHub(Status.ERROR, silent));
    }

    /** Returns whether the publication is to be released. */
    private boolean settle(Catalog catalog, Notice notice, List<Parts.Slot> slots) {
        Event event = notice.event();
        Notification notification = notice.notification();
        Step step = notice.step();
        Defined<PublicationSpec> publication =
                catalog.find(PublicationSpec.class, event.definitionId()).orElseThrow();
        event.addAttributes(notification.attributes());
        if (!step.status().isSuccess()) {
            events.move(event, step);
            if (step.status().isOpen()) {
                openings.keepOpen(event, publication.spec());
            }
            return false;
        }
        Completion.Request request =
                new Completion.Request(step, notification.notifiesSubscribers(), notification.rowCount());
        if (slots.isEmpty() && publication.spec().source() != null) {
            openings.keepOpen(event, publication.spec());
            notice.defer(() -> sources.fill(catalog, publication, notice, request));
            return false;
        }
        completion.complete(catalog, event, slots, request);
        return request.release();
    }

    /** A notification for a publication that has ended may only agree, and release it if that has not happened yet. */
    private boolean repeat(Catalog catalog, Notice notice) {
        Event event = notice.event();
        Step step = notice.step();
        boolean agrees = step.status() == event.status()
                || (step.status() == Status.COMPLETE && event.status().isSuccess());
        if (!agrees) {
            throw notice.contradiction(step);
        }
        if (!step.status().isSuccess()) {
            return false;
        }
        Completion.checkRowCount(
                event.counts(Manifest.Counts.class).orElse(Manifest.Counts.NONE),
                notice.notification().rowCount());
        if (event.hasPosition() || !notice.notification().notifiesSubscribers()) {
            return false;
        }
        completion.admitLate(catalog, event);
        events.note(event, step.by(), "Subscribers notified");
        return true;
    }
}
