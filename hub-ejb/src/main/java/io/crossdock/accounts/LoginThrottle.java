package io.crossdock.accounts;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Slows down the guessing of one user's password, on all nodes together. */
@ApplicationScoped
class LoginThrottle {
    private static final int FREE_ATTEMPTS = 5;
    private static final Duration FIRST_WAIT = Duration.ofMinutes(1);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);
    private static final Duration MEMORY = Duration.ofDays(1);

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Counts an attempt before its password is checked, so that guesses sent side by side all count. */
    void attempt(String account, String user) {
        Instant now = clock.instant();
        int counted = sql.update(
                """
                insert into login_throttle as t values (?, 1, ?)
                on conflict (who) do update set
                    attempts = t.attempts + 1,
                    wait_until = excluded.wait_until + interval '1 second' *
                        case when t.attempts + 1 < ? then 0 else least(?, ? * 2 ^ least(t.attempts + 1 - ?, 10)) end
                where t.attempts < ? or t.wait_until <= excluded.wait_until""",
                who(account, user),
                now,
                FREE_ATTEMPTS,
                LONGEST_WAIT.toSeconds(),
                FIRST_WAIT.toSeconds(),
                FREE_ATTEMPTS,
                FREE_ATTEMPTS);
        if (counted == 0) {
            long minutes = sql.first(
                            "select wait_until from login_throttle where who = ?",
                            row -> Duration.between(now, Sql.instant(row, "wait_until"))
                                            .minusMillis(1)
                                            .toMinutes()
                                    + 1,
                            (Object) who(account, user))
                    .orElse(1L);
            throw new Refusal(
                    Refusal.Kind.THROTTLED,
                    "Too many wrong passwords. Try again in " + (minutes == 1 ? "a minute." : minutes + " minutes."));
        }
    }

    void forgive(String account, String user) {
        sql.update("delete from login_throttle where who = ?", (Object) who(account, user));
    }

    void purge() {
        sql.update(
                "delete from login_throttle where wait_until < ?",
                clock.instant().minus(MEMORY));
    }

    private static byte[] who(String account, String user) {
        return Texts.sha256(account + "/" + user);
    }
}
