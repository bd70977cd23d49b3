package io.crossdock.accounts;

import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Settings;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Creates accounts, and keeps the hosts that the hub's operator lets each of them reach. */
@ApplicationScoped
public class Accounts {
    /** No dot or wildcard, since the key is one word of the account's queue names. */
    private static final Pattern KEY = Pattern.compile("[a-z0-9][a-z0-9_-]{0,62}");

    private static final int MIN_PRESET_KEY_LENGTH = 16;

    public record Created(String key, String apiKey) {}

    public record Listed(String key, List<String> allowedHosts) {}

    @Inject
    EntityManager entities;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Users users;

    @Inject
    Audit audit;

    @Inject
    Clock clock;

    void createMain(@Observes @Priority(0) Lifecycle.Starting starting) {
        transactions.run(() -> {
            if (claim(Caller.MAIN_ACCOUNT)) {
                String secret = Settings.required("HUB_ADMIN_KEY");
                if (secret.length() < MIN_PRESET_KEY_LENGTH) {
                    throw new IllegalStateException(
                            "HUB_ADMIN_KEY needs at least " + MIN_PRESET_KEY_LENGTH + " characters");
                }
                persist(Caller.MAIN_ACCOUNT, secret);
                Settings.find("HUB_ADMIN_PASSWORD")
                        .ifPresent(password -> users.add(
                                Caller.hubIn(mainId(), Caller.MAIN_ACCOUNT),
                                new Users.Request(Users.FIRST, password, Role.ADMIN, null)));
            }
        });
    }

    public Created create(Caller caller, String key) {
        caller.requireHubOperator();
        if (!KEY.matcher(key).matches()) {
            throw Refusal.invalid("An account's key has up to 63 lower-case letters, digits, '_' or '-'");
        }
        return transactions.call(() -> {
            if (!claim(key)) {
                throw Refusal.conflict("There is already an account '" + key + "'");
            }
            audit.record(caller, Audit.Kind.ACCOUNT, "created", key);
            return persist(key, Tokens.next());
        });
    }

    public List<Listed> list(Caller caller) {
        caller.requireHubOperator();
        return entities.createQuery("select a from Account a order by key", Account.class).getResultList().stream()
                .map(account -> new Listed(account.key, allowedHosts(account.id)))
                .toList();
    }

    /** Replaces the account's list. {@code syntax} refuses an entry that is not a host. */
    public Listed allow(Caller caller, String key, List<String> hosts, Consumer<String> syntax) {
        caller.requireHubOperator();
        hosts.forEach(syntax);
        return transactions.call(() -> {
            long id = idOf(key).orElseThrow(() -> Refusal.notFound("account", key));
            lock(id);
            sql.update("delete from allowed_host where account_id = ?", id);
            sql.update(
                    "insert into allowed_host select distinct ?::bigint, unnest(?::text[])",
                    id,
                    hosts.toArray(String[]::new));
            audit.record(caller, Audit.Kind.ACCOUNT, "set the allowed hosts", key, String.join(", ", hosts));
            return new Listed(key, allowedHosts(id));
        });
    }

    public List<String> allowedHosts(long accountId) {
        return sql.list(
                "select host from allowed_host where account_id = ? order by host", row -> row.getString(1), accountId);
    }

    public long mainId() {
        return idOf(Caller.MAIN_ACCOUNT).orElseThrow();
    }

    /** Makes changes to one account's set-up take turns. */
    public void lock(long accountId) {
        sql.number("select id from account where id = ? for no key update", accountId);
    }

    public Optional<Long> idOf(String key) {
        return KEY.matcher(key).matches()
                ? sql.numbers("select id from account where key = ?", key).stream()
                        .findFirst()
                : Optional.empty();
    }

    /** Whether the key is free; if so, it stays free until the transaction ends. */
    private boolean claim(String key) {
        sql.number("select 1 from pg_advisory_xact_lock(hashtext('account ' || ?))", key);
        return idOf(key).isEmpty();
    }

    private Created persist(String key, String secret) {
        Account account = new Account(key, clock.instant());
        entities.persist(account);
        entities.persist(
                new ApiKey(account.id, new ApiKeys.Request("admin", Role.ADMIN, null), secret, clock.instant()));
        return new Created(key, secret);
    }
}
