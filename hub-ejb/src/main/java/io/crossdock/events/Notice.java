package io.crossdock.events;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Caller;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.messaging.Reply;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A notification whose event is locked. Its handler settles it in one of three ways: accept, refuse or defer. */
public final class Notice {
    private static final Set<Status> NOTIFIABLE =
            Set.of(Status.PROCESSING, Status.COMPLETE, Status.COMPLETE_WITH_ERRORS, Status.ERROR, Status.DISCARDED);

    private final Caller caller;
    private final Notification notification;
    private final Event event;
    private final StatusNames statusNames;
    private final @Nullable Supplier<Reply> alone;
    private @Nullable Supplier<Reply> outcome;

    /** @param alone handles the notification again outside the group; null if it is outside already */
    Notice(
            Caller caller,
            Notification notification,
            Event event,
            StatusNames statusNames,
            @Nullable Supplier<Reply> alone) {
        this.caller = caller;
        this.notification = notification;
        this.event = event;
        this.statusNames = statusNames;
        this.alone = alone;
    }

    public Caller caller() {
        return caller;
    }

    public Notification notification() {
        return notification;
    }

    public Event event() {
        return event;
    }

    /** The step that is asked for. Throws a {@link Rejection} if the notification is unsound. */
    public Step step() {
        Long attempt = notification.attempt();
        if (attempt != null && attempt != event.attempt()) {
            throw new Rejection(
                    ErrorCode.STALE_ATTEMPT,
                    "DXAttempt is " + attempt + ", but event " + event.id() + " is at attempt " + event.attempt());
        }
        if (notification.defect() != null) {
            throw new Rejection(ErrorCode.MALFORMED, notification.defect());
        }
        Step step = statusNames.step(caller, notification.statusName(), notification.errorMessage());
        if (!NOTIFIABLE.contains(step.status())) {
            throw new Rejection(ErrorCode.UNKNOWN_STATUS, "A notification cannot set the status " + step.status());
        }
        return step;
    }

    public Rejection contradiction(Step step) {
        return new Rejection(
                ErrorCode.CONTRADICTION,
                "Event " + event.id() + " is " + event.status() + "; a notification cannot make it " + step.status());
    }

    /** The step to error that this refusal brings on an open event, if any. A stale attempt must not end its successor. */
    public Optional<Step> penalty(Rejection refusal) {
        return notification.errorOnFailure() && refusal.code() != ErrorCode.STALE_ATTEMPT
                ? Optional.of(Step.by(caller.name(), Status.ERROR, refusal.getMessage()))
                : Optional.empty();
    }

    public void accept() {
        outcome = () -> Reply.success(event.id());
    }

    public void refuse(Rejection refusal) {
        outcome = () -> {
            throw refusal.about(event.id());
        };
    }

    /** For an event that is not the sender's to see. */
    public void deny() {
        refuse(unknownEvent(Long.toString(event.id())));
    }

    /** The work runs on the sender's thread after the commit, with no lock held. */
    public void defer(Supplier<Reply> work) {
        outcome = work;
    }

    /** Takes slow work out of the group, where it would hold up others. Returns false if it is alone already. */
    public boolean leaveGroup() {
        outcome = alone;
        return alone != null;
    }

    Supplier<Reply> outcome() {
        return requireNonNull(outcome, "The handler left a notice unsettled");
    }

    static Rejection unknownEvent(String id) {
        return new Rejection(ErrorCode.NOT_FOUND, "There is no event '" + id + "'").about(id);
    }
}
