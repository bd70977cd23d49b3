package io.crossdock.messaging;

import io.crossdock.platform.Helpers;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Tells some node that a definition has work. A wake-up may be lost or repeated; the database says what is to do. One
 * thread sends them all, so a full or frozen broker holds up no publisher, and a burst for one subscription is one message.
 */
@ApplicationScoped
public class WakeUps {
    public static final String QUEUE = "hub.work";

    private static final Logger LOG = Logger.getLogger(WakeUps.class.getName());

    /** So long the sender keeps its connection for the next one. */
    private static final Duration LINGER = Duration.ofSeconds(1);

    @Inject
    Broker broker;

    @Inject
    Transactions transactions;

    @Inject
    Helpers helpers;

    private final Set<WakeUp> unsent = ConcurrentHashMap.newKeySet();
    private final BlockingQueue<WakeUp> order = new LinkedBlockingQueue<>();
    private final Semaphore sender = new Semaphore(1);

    /** Sends after the commit, if a transaction is open. */
    public void send(Worker.Kind kind, long accountId, Collection<Long> definitionIds) {
        if (definitionIds.isEmpty()) {
            return;
        }
        transactions.afterCommit(() -> {
            definitionIds.stream()
                    .map(id -> new WakeUp(kind, accountId, id))
                    .filter(unsent::add)
                    .forEach(order::add);
            startSender();
        });
    }

    private void startSender() {
        if (!order.isEmpty() && sender.tryAcquire()) {
            helpers.execute(this::sendAll);
        }
    }

    private void sendAll() {
        try {
            broker.use(context -> {
                for (WakeUp next = next(); next != null; next = next()) {
                    unsent.remove(next);
                    next.sendIn(context);
                }
            });
        } catch (RuntimeException e) {
            LOG.log(Level.FINE, "Wake-ups were not sent; the sweeper will repeat them", e);
            order.clear();
            unsent.clear();
        } finally {
            sender.release();
        }
        startSender();
    }

    private @Nullable WakeUp next() {
        try {
            return order.poll(LINGER.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }
}
