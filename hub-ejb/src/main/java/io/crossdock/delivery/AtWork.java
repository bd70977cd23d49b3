package io.crossdock.delivery;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The subscriptions that this node is working off. News for one of them needs no wake-up: its worker looks once more. */
@ApplicationScoped
class AtWork {
    private enum News {
        NONE,
        UNSEEN
    }

    private final Map<Long, News> subscriptions = new ConcurrentHashMap<>();

    /** Does the work, and again for as long as news came meanwhile. */
    void run(long subscriptionId, Runnable work) {
        if (subscriptions.putIfAbsent(subscriptionId, News.NONE) != null) {
            // The first worker may hang with a lease that has run out.
            work.run();
            return;
        }
        try {
            do {
                work.run();
            } while (subscriptions.compute(subscriptionId, (id, news) -> news == News.UNSEEN ? News.NONE : null)
                    != null);
        } catch (RuntimeException | Error e) {
            subscriptions.remove(subscriptionId);
            throw e;
        }
    }

    /** Returns whether a worker will see to it. */
    boolean tell(long subscriptionId) {
        return subscriptions.replace(subscriptionId, News.UNSEEN) != null;
    }
}
