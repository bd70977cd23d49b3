package io.crossdock.accounts;

import com.google.common.cache.CacheBuilder;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out who is calling: from an API key, or the broker's word. */
@ApplicationScoped
public class Callers {

    private static final String KEYS =
            "select k.account_id, a.key, k.name, k.role, k.application from api_key k join account a on a.id = k.account_id ";

    @Inject
    Sql sql;

    /** Short-lived, because rotating a key renames it. */
    private final Map<Long, Caller> senders = CacheBuilder.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .<Long, Caller>build()
            .asMap();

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

    static Caller caller(ResultSet row) throws SQLException {
        return new Caller(
                row.getLong(1), row.getString(2), row.getString(3), Role.valueOf(row.getString(4)), row.getString(5));
    }
}
