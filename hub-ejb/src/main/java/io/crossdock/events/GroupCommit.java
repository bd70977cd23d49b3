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

    /** With this many waiting, a second group starts, so that one is prepared while the database works on the other. */
    private static final int WORTH_A_SECOND_GROUP = 40;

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
    private int leaders;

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
            appointLeader();
        }
        while (waiter.result == null) {
            if (waiter.leads) {
                lead(waiter);
            } else {
                LockSupport.park(this);
            }
        }
        return waiter.result.get();
    }

    private void lead(Waiter leader) {
        List<Waiter> group = takeGroup(leader);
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

    private synchronized List<Waiter> takeGroup(Waiter leader) {
        List<Waiter> group = new ArrayList<>(List.of(leader));
        Set<Object> subjects = new HashSet<>(Set.of(subject.apply(leader.request)));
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
        leaders--;
        appointLeader();
    }

    private synchronized void appointLeader() {
        if (leaders == 0 ? !waiting.isEmpty() : leaders == 1 && waiting.size() >= WORTH_A_SECOND_GROUP) {
            Waiter next = waiting.remove();
            leaders++;
            next.leads = true;
            LockSupport.unpark(next.thread);
        }
    }
}
