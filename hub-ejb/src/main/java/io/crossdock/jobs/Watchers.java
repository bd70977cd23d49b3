package io.crossdock.jobs;

import io.crossdock.platform.Sql;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Callers that wait for an execution to end. One that ends on this node is told at once; the chore finds the rest. */
@ApplicationScoped
class Watchers implements Chore {
    private static final Duration PATIENCE = Duration.ofHours(1);

    @Inject
    Sql sql;

    private final Map<Long, CompletableFuture<Long>> watched = new ConcurrentHashMap<>();

    /** Completes with the id when the execution has ended, or after an hour. */
    CompletableFuture<Long> watch(long id) {
        CompletableFuture<Long> end = watched.computeIfAbsent(
                id, any -> new CompletableFuture<Long>().completeOnTimeout(id, PATIENCE.toSeconds(), TimeUnit.SECONDS));
        check(List.of(id));
        return end;
    }

    void ended(long id) {
        Optional.ofNullable(watched.remove(id)).ifPresent(end -> end.complete(id));
    }

    @Override
    public Duration period() {
        return Duration.ofMillis(250);
    }

    @Override
    public void run() {
        watched.values().removeIf(CompletableFuture::isDone);
        if (!watched.isEmpty()) {
            check(List.copyOf(watched.keySet()));
        }
    }

    private void check(List<Long> ids) {
        sql.numbers("select id from execution where id = any(?) and phase not in " + Execution.OPEN, (Object)
                        Sql.array(ids))
                .forEach(this::ended);
    }
}
