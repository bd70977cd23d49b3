package io.crossdock.events;

import io.crossdock.accounts.Caller;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Inbox;
import io.crossdock.messaging.Incoming;
import io.crossdock.messaging.Reply;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;

@ApplicationScoped
class NotificationMessages implements Inbox.Handler {
    /** Any other refusal concerns an event, and is the sender's to act on. */
    private static final Set<ErrorCode> KEPT = Set.of(
            ErrorCode.MALFORMED,
            ErrorCode.NOT_FOUND,
            ErrorCode.FORBIDDEN,
            ErrorCode.UNKNOWN_STATUS,
            ErrorCode.TOO_LARGE,
            ErrorCode.INTERNAL);

    @Inject
    Notifications notifications;

    @Override
    public String queue() {
        return NotificationBean.QUEUE;
    }

    @Override
    public Reply handle(Caller sender, Incoming message) {
        return notifications.carryOut(
                sender, NotificationReader.read(message.fields(), message.body().bytes()), message.brokerId());
    }

    @Override
    public boolean keeps(ErrorCode code) {
        return KEPT.contains(code);
    }
}
