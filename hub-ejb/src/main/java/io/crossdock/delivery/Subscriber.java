package io.crossdock.delivery;

import io.crossdock.platform.Json;
import io.crossdock.platform.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The running state of one subscription. Its row lock makes everything that changes its queue take turns. */
@Entity
class Subscriber {
    private static final int HISTORY_LINES = 100;

    record Action(
            String action, Instant at, String by, @Nullable String reason) {}

    @Id
    long id;

    @Column(name = "account_id")
    long accountId;

    UUID uid;

    @Enumerated(EnumType.STRING)
    SubscriptionState state;

    /** Whether it consumes as soon as something is published. */
    boolean immediate;

    /** While a run is open: the last event id that belongs to it. */
    @Column(name = "run_through")
    @Nullable
    Long runThrough;

    /** An operator asked for the run, so a compound subscription does not wait for its topics. */
    boolean forced;

    /** Numbers its batches, for targets that take each exactly once. */
    long sequence;

    int failures;

    @Column(name = "failing_since")
    @Nullable
    Instant failingSince;

    @Column(name = "retry_at")
    @Nullable
    Instant retryAt;

    @Column(name = "last_error")
    @Nullable
    String lastError;

    @Column(name = "wait_reported")
    boolean waitReported;

    /** Sums up the definitions under which the delivery under way was planned; null until it is. */
    @Nullable
    String recipe;

    /** When the owed records are next tried by themselves. */
    @Column(name = "owed_at")
    @Nullable
    Instant owedAt;

    @Column(name = "owed_rounds")
    int owedRounds;

    String history;

    protected Subscriber() {}

    Subscriber(long id, long accountId) {
        this.id = id;
        this.accountId = accountId;
        this.uid = UUID.randomUUID();
        this.state = SubscriptionState.ACTIVE;
        this.history = "";
    }

    void extendRunTo(long eventId) {
        runThrough = runThrough == null ? eventId : Math.max(runThrough, eventId);
    }

    void closeRun() {
        runThrough = null;
        forced = false;
    }

    void forgetFailures() {
        failures = 0;
        failingSince = null;
        retryAt = null;
        lastError = null;
    }

    void record(String what, Instant at, String by, @Nullable String reason) {
        Action action = new Action(what, at, by, reason == null ? null : Texts.storable(reason));
        List<String> lines = history.lines().toList();
        history = Stream.concat(
                        lines.stream().skip(Math.max(0, lines.size() + 1L - HISTORY_LINES)),
                        Stream.of(Json.write(action)))
                .collect(Collectors.joining("\n"));
    }

    List<Action> actions() {
        return history.lines().map(line -> Json.read(line, Action.class)).toList();
    }
}
