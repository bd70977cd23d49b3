package io.crossdock.platform;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.HeuristicRollbackException;
import jakarta.transaction.NotSupportedException;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import jakarta.transaction.SystemException;
import jakarta.transaction.TransactionManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs work in a JTA transaction, or in the one that is open. Work that loses a deadlock runs again. */
@ApplicationScoped
public class Transactions {
    private static final Logger LOG = Logger.getLogger(Transactions.class.getName());
    private static final int DEADLOCK_TRIES = 3;
    private static final ThreadLocal<@Nullable Open> OPEN = new ThreadLocal<>();

    private record Open(List<Runnable> afterCommit, Map<Object, Object> remembered) {}

    @Inject
    EntityManager entities;

    private TransactionManager manager;

    @PostConstruct
    void findManager() {
        manager = ServerJta.find();
    }

    static boolean isOpen() {
        return OPEN.get() != null;
    }

    public <T> T call(Supplier<T> work) {
        if (isOpen()) {
            return work.get();
        }
        for (int tries = 1; ; tries++) {
            Open open = new Open(new ArrayList<>(), new HashMap<>());
            try {
                T result = commit(open, work);
                open.afterCommit().forEach(Transactions::runLogged);
                return result;
            } catch (RuntimeException e) {
                if (tries == DEADLOCK_TRIES || !Outages.isDeadlock(e)) {
                    throw e;
                }
            }
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** The action's failure is only logged, so something else must make up for it. */
    public void afterCommit(Runnable action) {
        Open open = OPEN.get();
        if (open == null) {
            runLogged(action);
        } else {
            open.afterCommit().add(action);
        }
    }

    /** Computes a value at most once in a transaction. */
    public <T> T once(Object key, Class<T> type, Supplier<T> value) {
        Open open = OPEN.get();
        if (open == null) {
            return value.get();
        }
        Object known = open.remembered().get(key);
        if (known == null) {
            known = value.get();
            open.remembered().put(key, known);
        }
        return type.cast(known);
    }

    private <T> T commit(Open open, Supplier<T> work) {
        try {
            manager.begin();
            OPEN.set(open);
            try {
                T result = work.get();
                // Left to the commit, a failure would lose its cause.
                entities.flush();
                manager.commit();
                return result;
            } finally {
                OPEN.remove();
                if (manager.getStatus() != Status.STATUS_NO_TRANSACTION) {
                    manager.rollback();
                }
            }
        } catch (NotSupportedException
                | SystemException
                | RollbackException
                | HeuristicMixedException
                | HeuristicRollbackException e) {
            throw new DatabaseFailure(e);
        }
    }

    private static void runLogged(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "A step after a commit failed: {0}", e.toString());
        }
    }
}
