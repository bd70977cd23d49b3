package io.crossdock.scheduling;

import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Pause;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Gives out leases, and renews those whose work is running on this node. */
@ApplicationScoped
public class Leases {
    public static final Duration RENEWAL = Duration.ofSeconds(10);
    private static final Duration LENGTH = RENEWAL.multipliedBy(3);
    private static final Duration LAST_CHANCE = Duration.ofSeconds(3);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(20);

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    private final Set<Lease> running = ConcurrentHashMap.newKeySet();
    private volatile boolean handedBack;

    public Optional<Lease> take(long accountId, long definitionId) {
        Instant now = clock.instant();
        return sql.first(
                """
                insert into lease values (?, ?, 1, ?)
                on conflict (definition_id) do update set token = lease.token + 1, held_until = excluded.held_until
                where lease.held_until is null or lease.held_until <= ?
                returning token""", row -> new Lease(definitionId, row.getLong(1)), definitionId, accountId, now.plus(LENGTH), now);
    }

    public boolean isHeld(long definitionId) {
        return sql.exists(
                "select from lease where definition_id = ? and held_until > ?", definitionId, clock.instant());
    }

    /** Keeps the lease alive while the work runs. */
    public <T> T holding(Lease lease, Supplier<T> work) {
        running.add(lease);
        try {
            return work.get();
        } finally {
            running.remove(lease);
        }
    }

    /** Renews the lease, or throws if it is lost. In a transaction, nobody can take it before the commit. */
    public void confirm(Lease lease) {
        if (!renew(lease)) {
            throw new Lease.Lost();
        }
    }

    /** For work that checks before each of many writes. Nobody can take a lease with time left, so it seldom asks the database. */
    public Runnable guard(Lease lease) {
        return new Runnable() {
            private Instant safeUntil = Instant.MIN;

            @Override
            public void run() {
                Instant now = clock.instant();
                if (handedBack || now.isAfter(safeUntil)) {
                    if (!sql.exists(
                            "select from lease where definition_id = ? and token = ? and held_until > ?",
                            lease.definitionId(),
                            lease.token(),
                            now.plus(RENEWAL.multipliedBy(2)))) {
                        confirm(lease);
                    }
                    safeUntil = now.plus(RENEWAL);
                }
            }
        };
    }

    /** Ends the lease, and tells whether it was still this attempt's. */
    public boolean release(Lease lease) {
        return 1
                == sql.update(
                        "update lease set held_until = null where definition_id = ? and token = ?",
                        lease.definitionId(),
                        lease.token());
    }

    /** Ends whatever lease has run out, so that its holder cannot wake up and carry on. */
    public void voidExpired(long definitionId) {
        sql.update(
                "update lease set token = token + 1, held_until = null where definition_id = ? and held_until <= ?",
                definitionId,
                clock.instant());
    }

    /** Ends the lease at once, whoever holds it. */
    public void revoke(long definitionId) {
        sql.update("update lease set token = token + 1, held_until = null where definition_id = ?", definitionId);
    }

    /** Passes over a lease that a transaction has locked: nobody can take that one, and the others must not wait. */
    public void renewRunning() {
        List<Lease> leases = List.copyOf(running);
        sql.update(
                """
                update lease set held_until = ? where definition_id = any(array(
                    select definition_id from lease join unnest(?::bigint[], ?::bigint[]) as own (definition_id, token) using (definition_id, token)
                    where held_until is not null for no key update of lease skip locked))""",
                clock.instant().plus(LENGTH),
                leases.stream().mapToLong(Lease::definitionId).toArray(),
                leases.stream().mapToLong(Lease::token).toArray());
    }

    /** A stopping node gives its work a moment to end, and then lets the others take the rest at once. */
    void handBack(@Observes Lifecycle.Stopping stopping) {
        long start = System.nanoTime();
        while (!running.isEmpty() && System.nanoTime() - start < LAST_CHANCE.toNanos()) {
            Pause.of(LOOK_AGAIN);
        }
        handedBack = true;
        running.forEach(lease -> sql.update(
                "update lease set token = token + 1, held_until = null where definition_id = ? and token = ?",
                lease.definitionId(),
                lease.token()));
    }

    private boolean renew(Lease lease) {
        return 1
                == sql.update(
                        "update lease set held_until = ? where definition_id = ? and token = ? and held_until is not null",
                        clock.instant().plus(LENGTH),
                        lease.definitionId(),
                        lease.token());
    }
}
