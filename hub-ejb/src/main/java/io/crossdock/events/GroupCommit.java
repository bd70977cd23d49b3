package io.crossdock.events;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Lets concurrent requests share one piece of work. Whoever finds nobody working takes all that wait, and the others
 * sleep until their result is there.
 */
final class GroupCommit<Q, R> {
    private static final int MAX_GROUP = 256;

    private final class Waiter {
        final Q request;
        final Thread thread = Thread.currentThread();
        volatile @Nullable Supplier<R> result;
        volatile boolean leads;

        Waiter(Q request) {
            this.request = request;
        }
    }

    private final Function<Q, Object> subject;
    private final Function<List<Q>, List<R>> work;
    private final Deque<Waiter> waiting = new ArrayDeque<>();
    private boolean busy;

    /**
     * @param subject requests with the same one never share a group
     * @param work gives a result for each request, in order
     */
    GroupCommit(Function<Q, Object> subject, Function<List<Q>, List<R>> work) {
        this.subject = subject;
        this.work = work;
    }

    /** If a group fails, each of its requests is tried alone, so that a bad one fails no other. */
    R submit(Q request) {
        Waiter waiter = new Waiter(request);
        synchronized (this) {
            waiting.add(waiter);
            waiter.leads = !busy;
            busy = true;
        }
        while (waiter.result == null) {
            if (waiter.leads) {
                lead();
            } else {
                LockSupport.park(this);
            }
        }
        return waiter.result.get();
    }

    private void lead() {
        List<Waiter> group = takeGroup();
        List<R> results = List.of();
        try {
            results = work.apply(group.stream().map(waiter -> waiter.request).toList());
        } catch (RuntimeException e) {
            Logger.getLogger(GroupCommit.class.getName())
                    .log(Level.FINE, "A group failed; its requests go one by one", e);
        } finally {
            passLead();
            for (int i = 0; i < group.size(); i++) {
                Waiter waiter = group.get(i);
                R result = results.isEmpty() ? null : results.get(i);
                waiter.result = () ->
                        result == null ? work.apply(List.of(waiter.request)).get(0) : result;
                LockSupport.unpark(waiter.thread);
            }
        }
    }

    /** The leader is at the head of the queue, so it is always in its own group. */
    private synchronized List<Waiter> takeGroup() {
        List<Waiter> group = new ArrayList<>();
        Set<Object> subjects = new HashSet<>();
        for (Iterator<Waiter> queue = waiting.iterator(); queue.hasNext() && group.size() < MAX_GROUP; ) {
            Waiter waiter = queue.next();
            if (subjects.add(subject.apply(waiter.request))) {
                group.add(waiter);
                queue.remove();
            }
        }
        return group;
    }

    private synchronized void passLead() {
        Waiter next = waiting.peek();
        busy = next != null;
        if (next != null) {
            next.leads = true;
            LockSupport.unpark(next.thread);
        }
    }
}
