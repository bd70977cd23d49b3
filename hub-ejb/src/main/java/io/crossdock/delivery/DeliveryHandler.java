package io.crossdock.delivery;

import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.events.Event;
import io.crossdock.events.EventHandler;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Notice;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;

/** What notifications and timeouts do to deliveries. A delivery waits for a notification exactly while it has a deadline. */
@ApplicationScoped
class DeliveryHandler implements EventHandler {
    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    Queues queues;

    @Inject
    Pulls pulls;

    @Inject
    Clock clock;

    @Override
    public EventType type() {
        return EventType.SUBSCRIPTION;
    }

    @Override
    public void notified(List<Notice> notices) {
        for (Notice notice : notices) {
            Event event = notice.event();
            if (!catalogs.of(event.accountId()).isVisible(event.definitionId(), notice.caller())) {
                notice.deny();
            } else if (event.batchId() == null || !notice.leaveGroup()) {
                settle(notice);
            }
        }
    }

    @Override
    public void expired(Event event) {
        if (event.status() == Status.POST_PROCESSING) {
            end(event, Step.byHub(Status.ERROR, "The post-process did not answer in time"));
        } else {
            pulls.offerAgain(queues.batchOf(event));
        }
    }

    private void settle(Notice notice) {
        Event event = notice.event();
        try {
            Step step = notice.step();
            if (event.deadline() == null) {
                checkRepeat(notice, step);
            } else if (step.status() == Status.PROCESSING) {
                progress(event, step);
            } else {
                event.addAttributes(notice.notification().attributes());
                end(event, step);
            }
            notice.accept();
        } catch (Rejection refusal) {
            notice.penalty(refusal).filter(step -> event.deadline() != null).ifPresent(step -> end(event, step));
            notice.refuse(refusal);
        }
    }

    private void progress(Event event, Step step) {
        SubscriptionSpec spec = catalogs.of(event.accountId())
                .find(SubscriptionSpec.class, event.definitionId())
                .orElseThrow()
                .spec();
        events.move(event, new Step(event.status(), step.name(), step.by(), step.message()));
        if (event.status() == Status.PROCESSING) {
            pulls.extend(event, spec);
        } else if (spec.postProcess() != null) {
            event.expireAt(clock.instant().plus(spec.postProcess().timeout()));
        }
    }

    private void end(Event event, Step step) {
        Batch batch = queues.batchOf(event);
        if (event.status() != Status.POST_PROCESSING) {
            queues.move(
                    batch,
                    step.status() == Status.COMPLETE && Outcomes.completion(event) != Status.COMPLETE
                            ? Step.by(step.by(), Outcomes.completion(event), step.message())
                            : step);
            return;
        }
        Event report = events.add(event.child(events.nextId(), EventType.POST_PROCESS, step, clock.instant()), step);
        queues.move(
                batch,
                step.status() == Status.COMPLETE
                        ? Step.by(step.by(), Outcomes.completion(event), null)
                        : Step.by(
                                step.by(),
                                Status.COMPLETE_WITH_ERRORS,
                                "The post-process ended as " + step.status() + "; see event " + report.id()));
    }

    private void checkRepeat(Notice notice, Step step) {
        Event event = notice.event();
        if (event.status() == Status.PENDING && event.attempt() > 0) {
            throw new Rejection(
                    ErrorCode.STALE_ATTEMPT, "The lease on event " + event.id() + " ran out; pull it again");
        }
        Status ended = events.where("parent_id = ? and type = 'POST_PROCESS'", event.id()).stream()
                .findFirst()
                .orElse(event)
                .status();
        if (ended.isOpen()
                || (ended != step.status()
                        && !(step.status() == Status.COMPLETE && ended == Outcomes.completion(event)))) {
            throw notice.contradiction(step);
        }
    }
}
