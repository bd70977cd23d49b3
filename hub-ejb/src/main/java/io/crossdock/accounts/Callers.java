package io.crossdock.accounts;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds out who is calling: from an API key, a console session, or the broker's word. */
@ApplicationScoped
public class Callers {
    public static final Duration SESSION_LENGTH = Duration.ofHours(12);

    private static final String KEYS =
            "select k.account_id, a.key, k.name, k.role, k.application from api_key k join account a on a.id = k.account_id ";

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    private final Map<Long, Caller> senders = new ConcurrentHashMap<>();

    public Caller byApiKey(@Nullable String apiKey) {
        return Optional.ofNullable(apiKey)
                .flatMap(key -> sql.first(KEYS + "where k.hash = ? and k.revoked_at is null", Callers::caller, (Object)
                        Texts.sha256(key)))
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNAUTHENTICATED, "Send a valid API key as 'Authorization: Bearer KEY'"));
    }

    /** The key was good when the broker took the message, so revoking it does not void what is queued. */
    public Optional<Caller> bySender(long keyId) {
        Optional<Caller> sender = Optional.ofNullable(senders.get(keyId));
        if (sender.isEmpty()) {
            sender = sql.first(KEYS + "where k.id = ?", Callers::caller, keyId);
            sender.ifPresent(found -> senders.put(keyId, found));
        }
        return sender;
    }

    /** Returns the new session's token, if the key is good. */
    public Optional<String> logIn(String apiKey) {
        sql.update("delete from console_session where expires_at < ?", clock.instant());
        String token = Tokens.next();
        int opened = sql.update(
                "insert into console_session select ?, account_id, id, ? from api_key where hash = ? and revoked_at is null",
                Texts.sha256(token),
                clock.instant().plus(SESSION_LENGTH),
                Texts.sha256(apiKey));
        return opened == 1 ? Optional.of(token) : Optional.empty();
    }

    public Optional<Caller> bySession(String token) {
        return sql.first(
                KEYS
                        + "join console_session s on s.api_key_id = k.id where s.hash = ? and s.expires_at > ? and k.revoked_at is null",
                Callers::caller,
                Texts.sha256(token),
                clock.instant());
    }

    public void logOut(String token) {
        sql.update("delete from console_session where hash = ?", (Object) Texts.sha256(token));
    }

    private static Caller caller(ResultSet row) throws SQLException {
        return new Caller(
                row.getLong(1), row.getString(2), row.getString(3), Role.valueOf(row.getString(4)), row.getString(5));
    }
}
