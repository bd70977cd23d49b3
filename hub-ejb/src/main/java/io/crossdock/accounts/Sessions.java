package io.crossdock.accounts;

import com.google.common.base.CharMatcher;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Users' visits to the console. They are kept in the database, so every node knows them. */
@ApplicationScoped
public class Sessions {
    public static final Duration LENGTH = Duration.ofHours(12);

    private static final String USERS = """
            select u.account_id, a.key, u.name, u.role, u.application, u.id, u.password_hash
            from console_user u join account a on a.id = u.account_id
            """;

    private record Known(Caller caller, long id, String passwordHash) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    LoginThrottle throttle;

    @Inject
    Users users;

    @Inject
    Audit audit;

    @Inject
    Clock clock;

    /** Returns the new session's token. A refusal does not tell whether the account or the user exists. */
    public String logIn(String account, String user, String password) {
        return open(
                verified(Users.folded(account), Users.folded(user), password).orElseThrow(Sessions::wrongLogin), null);
    }

    /** For somebody whose name the identity provider has confirmed. */
    String logInVouchedFor(String account, String user) {
        // Folding would turn some other letters, such as the Kelvin sign, into those of a user's name.
        Optional<Known> known =
                CharMatcher.ascii().matchesAllOf(user) ? find(account, Users.folded(user)) : Optional.empty();
        return open(
                known.orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNAUTHENTICATED,
                        user + " is no user of this account. One of its admins can add you.")),
                "by single sign-on");
    }

    private String open(Known known, @Nullable String how) {
        String token = Tokens.next();
        transactions.run(() -> {
            // The password may have been replaced while it was being checked.
            if (sql.update(
                            "update console_user set last_login_at = ? where id = ? and password_hash = ?",
                            clock.instant(),
                            known.id(),
                            known.passwordHash())
                    == 0) {
                throw wrongLogin();
            }
            sql.update(
                    "insert into console_session values (?, ?, ?)",
                    Texts.sha256(token),
                    known.id(),
                    clock.instant().plus(LENGTH));
            audit.record(
                    known.caller(), Audit.Kind.USER, "logged in", known.caller().name(), how);
        });
        return token;
    }

    public Optional<Caller> callerOf(String token) {
        return sql.first(
                USERS + "join console_session s on s.user_id = u.id where s.hash = ? and s.expires_at > ?",
                Callers::caller,
                Texts.sha256(token),
                clock.instant());
    }

    public void logOut(String token) {
        sql.update("delete from console_session where hash = ?", (Object) Texts.sha256(token));
    }

    /** Ends all sessions of the user, and returns the token of a new one. */
    public String changePassword(Caller user, String current, String password) {
        Problems problems = new Problems();
        Passwords.check(password, problems.at("password"));
        if (verified(user.account(), user.name(), current).isEmpty()) {
            problems.at("current").add("This is not your current password");
        }
        problems.refuseIfAny();
        users.replacePassword(user, user.name(), password);
        return logIn(user.account(), user.name(), password);
    }

    public void purge() {
        sql.update("delete from console_session where expires_at < ?", clock.instant());
        throttle.purge();
    }

    private Optional<Known> verified(String account, String user, String password) {
        throttle.attempt(account, user);
        Optional<Known> known = find(account, user);
        if (Passwords.matches(password, known.map(Known::passwordHash).orElse(Passwords.DECOY))) {
            throttle.forgive(account, user);
            return known;
        }
        known.ifPresent(found -> audit.record(found.caller(), Audit.Kind.USER, "gave a wrong password", user));
        return Optional.empty();
    }

    private Optional<Known> find(String account, String user) {
        return sql.first(
                USERS + "where a.key = ? and u.name = ?",
                row -> new Known(Callers.caller(row), row.getLong("id"), row.getString("password_hash")),
                account,
                user);
    }

    private static Refusal wrongLogin() {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, "The account, user name or password is wrong.");
    }
}
