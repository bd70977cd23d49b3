package io.crossdock.accounts;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The people who may log in to an account's console. */
@ApplicationScoped
public class Users {
    public static final String FIRST = "admin";

    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._@-]{0,99}");

    /** @param password may be left out where there is single sign-on */
    public record Request(
            String name,
            @Nullable String password,
            Role role,
            @Nullable String application) {
        @Override
        public String toString() {
            return name;
        }
    }

    public record Grant(Role role, @Nullable String application) {}

    public record User(
            String name,
            Role role,
            @Nullable String application,
            Instant createdAt,
            @Nullable Instant lastLoginAt) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Accounts accounts;

    @Inject
    LoginThrottle throttle;

    @Inject
    Audit audit;

    @Inject
    Clock clock;

    public User add(Caller caller, Request request) {
        caller.require(Permission.ADMINISTER);
        String name = folded(request.name());
        Problems problems = new Problems();
        if (!NAME.matcher(name).matches() || name.equals(Caller.HUB)) {
            problems.at("name")
                    .add("A user's name has up to 100 letters, digits, '.', '_', '@' or '-', and is not 'hub'");
        }
        String password = requireNonNullElse(request.password(), SingleSignOn.isOffered() ? Tokens.next() : "");
        Passwords.check(password, problems.at("password"));
        request.role().check(request.application(), problems.at("application"));
        problems.refuseIfAny();
        String hash = Passwords.hash(password);
        return transactions.call(() -> {
            accounts.lock(caller.accountId());
            if (find(caller, name).isPresent()) {
                problems.at("name").add("There is already a user named '" + name + "'");
                problems.refuseIfAny(Refusal.Kind.CONFLICT);
            }
            sql.update(
                    "insert into console_user (account_id, name, password_hash, role, application, created_at) values (?, ?, ?, ?, ?, ?)",
                    caller.accountId(),
                    name,
                    hash,
                    request.role(),
                    request.application(),
                    clock.instant());
            audit.record(caller, Audit.Kind.USER, "added", name, request.role().describe(request.application()));
            return get(caller, name);
        });
    }

    /** Opens an account together with its first user, who is its admin. */
    public Accounts.Created openAccount(Caller caller, String key, String name, String password) {
        return transactions.call(() -> {
            Accounts.Created created = accounts.create(caller, key);
            add(Caller.hubIn(accounts.idOf(key).orElseThrow(), key), new Request(name, password, Role.ADMIN, null));
            return created;
        });
    }

    public List<User> list(Caller caller) {
        caller.require(Permission.ADMINISTER);
        return sql.list(
                "select * from console_user where account_id = ? order by name", Users::user, caller.accountId());
    }

    public User get(Caller caller, String name) {
        caller.require(Permission.ADMINISTER);
        return find(caller, folded(name)).orElseThrow(() -> Refusal.notFound("user", name));
    }

    /** It holds at once, also in the user's open sessions. */
    public User grant(Caller caller, String name, Grant grant) {
        caller.require(Permission.ADMINISTER);
        Problems problems = new Problems();
        grant.role().check(grant.application(), problems.at("application"));
        problems.refuseIfAny();
        return transactions.call(() -> {
            accounts.lock(caller.accountId());
            User user = get(caller, name);
            if (grant.role() != Role.ADMIN) {
                keepAnAdmin(caller, user);
            }
            sql.update(
                    "update console_user set role = ?, application = ? where account_id = ? and name = ?",
                    grant.role(),
                    grant.application(),
                    caller.accountId(),
                    user.name());
            audit.record(
                    caller,
                    Audit.Kind.USER,
                    "changed the role",
                    user.name(),
                    grant.role().describe(grant.application()));
            return get(caller, name);
        });
    }

    /** Ends the user's sessions, and lifts a wait after wrong passwords. */
    public User setPassword(Caller caller, String name, String password) {
        User user = get(caller, name);
        Problems problems = new Problems();
        Passwords.check(password, problems.at("password"));
        problems.refuseIfAny();
        replacePassword(caller, user.name(), password);
        return user;
    }

    public void remove(Caller caller, String name) {
        caller.require(Permission.ADMINISTER);
        transactions.run(() -> {
            accounts.lock(caller.accountId());
            User user = get(caller, name);
            keepAnAdmin(caller, user);
            sql.update("delete from console_user where account_id = ? and name = ?", caller.accountId(), user.name());
            audit.record(caller, Audit.Kind.USER, "removed", user.name());
        });
    }

    void replacePassword(Caller caller, String name, String password) {
        String hash = Passwords.hash(password);
        transactions.run(() -> {
            sql.numbers(
                            "update console_user set password_hash = ? where account_id = ? and name = ? returning id",
                            hash,
                            caller.accountId(),
                            name)
                    .forEach(id -> sql.update("delete from console_session where user_id = ?", id));
            throttle.forgive(caller.account(), name);
            audit.record(caller, Audit.Kind.USER, "changed the password", name);
        });
    }

    static String folded(String typed) {
        return Texts.storable(typed).strip().toLowerCase(Locale.ROOT);
    }

    private void keepAnAdmin(Caller caller, User leaving) {
        if (leaving.role() == Role.ADMIN
                && list(caller).stream()
                                .filter(user -> user.role() == Role.ADMIN)
                                .count()
                        == 1) {
            throw Refusal.conflict("This is the account's last admin user; add another one first");
        }
    }

    private Optional<User> find(Caller caller, String name) {
        return sql.first(
                "select * from console_user where account_id = ? and name = ?", Users::user, caller.accountId(), name);
    }

    private static User user(ResultSet row) throws SQLException {
        return new User(
                row.getString("name"),
                Role.valueOf(row.getString("role")),
                row.getString("application"),
                Sql.instant(row, "created_at"),
                row.getObject("last_login_at") == null ? null : Sql.instant(row, "last_login_at"));
    }
}
