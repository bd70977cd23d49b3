package io.crossdock.messaging;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Callers;
import io.crossdock.platform.DiskSpace;
import io.crossdock.platform.Json;
import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Outages;
import io.crossdock.platform.Pause;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.Message;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/**
 * Takes one client message to its end: handled and answered, or kept as a dead letter and answered. Only an outage
 * leaves it on the queue.
 */
@ApplicationScoped
public class Inbox {
    private static final Logger LOG = Logger.getLogger(Inbox.class.getName());
    private static final Pattern TEMPORARY_QUEUE =
            Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern PLAIN_QUEUE = Pattern.compile("[^*#:,?\\s]+");
    private static final Duration RETRY_PAUSE = Duration.ofMillis(500);

    /** After this many the message goes back to the broker, so that a hub can stop during an outage. */
    private static final int OUTAGE_TRIES = 20;

    private static final int FAULT_TRIES = 3;

    public interface Handler {
        String queue();

        /** Must be idempotent. Answers with success or throws a {@link Refusal}. */
        Reply handle(Caller sender, Incoming message);

        /** Whether a message that was refused with this code is kept as a dead letter. */
        boolean keeps(ErrorCode code);
    }

    @Inject
    Callers callers;

    @Inject
    DeadLetters deadLetters;

    @Inject
    Broker broker;

    @Inject
    Lifecycle lifecycle;

    public void receive(Message message, Handler handler) {
        Optional<Long> keyId;
        Incoming incoming;
        try {
            keyId = Incoming.senderOf(message);
            incoming = Incoming.decode(message);
        } catch (JMSException | RuntimeException e) {
            Incoming unread = new Incoming(null, Map.of(), Incoming.Body.NONE, null, null);
            waitOutOutage(
                    () -> deadLetters.keepUnowned(handler.queue(), unread, "The message cannot be decoded: " + e));
            return;
        }
        waitOutOutage(() -> keyId.flatMap(callers::bySender)
                .ifPresentOrElse(
                        sender -> answer(sender, incoming, outcome(sender, incoming, handler)),
                        () -> deadLetters.keepUnowned(
                                handler.queue(), incoming, "The broker did not vouch for a sender")));
    }

    private Reply outcome(Caller sender, Incoming incoming, Handler handler) {
        Reply reply = incoming.defect() == null ? handled(sender, incoming, handler) : Reply.of(incoming.defect());
        if (reply.code() != ErrorCode.NONE && handler.keeps(reply.code())) {
            deadLetters.keep(sender, handler.queue(), incoming, reply);
        }
        return reply;
    }

    private static Reply handled(Caller sender, Incoming incoming, Handler handler) {
        for (int tries = 1; ; tries++) {
            try {
                return handler.handle(sender, incoming);
            } catch (DiskSpace.Shortage passing) {
                throw passing;
            } catch (Refusal refusal) {
                return Reply.of(refusal);
            } catch (RuntimeException e) {
                if (Outages.isOutage(e)) {
                    throw e;
                }
                if (tries == FAULT_TRIES) {
                    LOG.log(Level.SEVERE, "A message on " + handler.queue() + " could not be handled", e);
                    return new Reply(
                            null, ErrorCode.INTERNAL, "The hub failed to handle this message; its log says why");
                }
                Pause.of(RETRY_PAUSE);
            }
        }
    }

    private void answer(Caller sender, Incoming incoming, Reply reply) {
        Incoming.ReplyTo to = incoming.replyTo();
        if (to == null) {
            return;
        }
        boolean own = to.queue().startsWith(Broker.queuePrefix(sender.account()))
                && PLAIN_QUEUE.matcher(to.queue()).matches();
        if (!own && !TEMPORARY_QUEUE.matcher(to.queue()).matches()) {
            LOG.log(Level.WARNING, "No reply to account {0}: it named a queue that is not its own", sender.account());
            return;
        }
        try {
            broker.use(context -> Broker.send(
                    context,
                    context.createProducer()
                            .setJMSCorrelationID(to.correlationId())
                            .setDeliveryMode(to.deliveryMode()),
                    to.queue(),
                    Json.MAPPER.valueToTree(reply)));
        } catch (JMSRuntimeException e) {
            // The work is committed, and a sender that misses its reply can safely ask again.
            LOG.log(Level.INFO, "A reply was not sent: {0}", e.toString());
        }
    }

    private void waitOutOutage(Runnable work) {
        RuntimeException failure = new IllegalStateException("The hub is not running");
        for (int tries = 0; tries < OUTAGE_TRIES; tries++) {
            try {
                if (lifecycle.hasStarted()) {
                    work.run();
                    return;
                }
            } catch (RuntimeException e) {
                if (!lifecycle.isRunning()) {
                    throw e;
                }
                failure = e;
            }
            Pause.of(RETRY_PAUSE);
        }
        throw failure;
    }
}
