package io.crossdock.events;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import io.crossdock.messaging.Reply;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries out notifications from every interface. Concurrent ones share a transaction. */
@ApplicationScoped
public class Notifications {
    private record Request(Caller caller, long eventId, Notification notification) {}

    @Inject
    Events events;

    @Inject
    Transactions transactions;

    @Inject
    StatusNames statusNames;

    @Inject
    PublicationOpener opener;

    @Inject
    Instance<EventHandler> handlers;

    private final GroupCommit<Request, Supplier<Reply>> groups =
            new GroupCommit<>(Request::eventId, this::settleTogether);

    /** Answers after the commit, or throws a {@link Refusal}. */
    public Reply carryOut(Caller caller, Notification notification, @Nullable String idempotencyKey) {
        caller.require(Permission.EXCHANGE);
        String eventId = notification.eventId();
        if (eventId != null) {
            long id = Texts.asId(eventId).orElseThrow(() -> Notice.unknownEvent(eventId));
            return groups.submit(new Request(caller, id, notification)).get();
        }
        if (notification.defect() != null) {
            throw new Rejection(ErrorCode.MALFORMED, notification.defect());
        }
        boolean completes = statusNames
                .step(caller, notification.statusName(), null)
                .status()
                .isSuccess();
        PublicationOpener.Opened opened = opener.open(
                caller, requireNonNull(notification.publication()), notification.attributes(), idempotencyKey);
        return opened.awaitsWorkflow() && completes
                ? Reply.success(opened.eventId())
                : carryOut(caller, notification.about(opened.eventId()), null);
    }

    /** An event that is locked elsewhere is left for its sender to wait on. */
    private List<Supplier<Reply>> settleTogether(List<Request> group) {
        return transactions.call(() -> {
            long[] ids = group.stream().mapToLong(Request::eventId).toArray();
            Map<Long, Event> locked =
                    Events.index(events.where("id = any(?) for no key update skip locked", (Object) ids));
            List<Notice> notices = new ArrayList<>();
            List<Supplier<Supplier<Reply>>> outcomes = new ArrayList<>();
            for (Request request : group) {
                Event event = locked.get(request.eventId());
                Supplier<Reply> alone = () -> settleAlone(request).get();
                if (event == null || event.accountId() != request.caller().accountId()) {
                    outcomes.add(() -> alone);
                } else {
                    Notice notice = new Notice(request.caller(), request.notification(), event, statusNames, alone);
                    notices.add(notice);
                    outcomes.add(notice::outcome);
                }
            }
            dispatch(notices);
            return outcomes.stream().map(Supplier::get).toList();
        });
    }

    private Supplier<Reply> settleAlone(Request request) {
        return transactions.call(() -> {
            Event event = events
                    .where(
                            "id = ? and account_id = ? for no key update",
                            request.eventId(),
                            request.caller().accountId())
                    .stream()
                    .findFirst()
                    .orElseThrow(() -> Notice.unknownEvent(Long.toString(request.eventId())));
            Notice notice = new Notice(request.caller(), request.notification(), event, statusNames, null);
            dispatch(List.of(notice));
            return notice.outcome();
        });
    }

    private void dispatch(List<Notice> notices) {
        Map<EventType, List<Notice>> byType = new EnumMap<>(EventType.class);
        notices.forEach(notice -> byType.computeIfAbsent(notice.event().type(), type -> new ArrayList<>())
                .add(notice));
        for (EventHandler handler : handlers) {
            List<Notice> own = byType.remove(handler.type());
            if (own != null) {
                handler.notified(own);
            }
        }
        byType.forEach((type, others) -> others.forEach(notice -> notice.refuse(
                new Rejection(ErrorCode.CONTRADICTION, "An event of type " + type + " takes no notification"))));
    }
}
