package io.crossdock.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The keys that were last seen valid. Only a key's first use waits for the database, and only the database's word
 * removes one, so clients go on sending through an outage.
 */
final class ApiKeys {
    private static final int ANSWER_SECONDS = 3;

    private final Database database;
    private final Map<ByteBuffer, ApiKey> validByHash = new ConcurrentHashMap<>();
    private @Nullable Connection connection;

    ApiKeys(Database database) {
        this.database = database;
    }

    Optional<ApiKey> find(String secret) throws SQLException {
        byte[] hash = sha256(secret);
        ApiKey known = validByHash.get(ByteBuffer.wrap(hash));
        return known != null ? Optional.of(known) : load(hash);
    }

    /** Forgets the keys that are no longer valid, and returns the ids of those that remain. */
    synchronized Set<Long> recheck() throws SQLException {
        Set<Long> known = validByHash.values().stream().map(ApiKey::id).collect(Collectors.toSet());
        Set<Long> valid = new HashSet<>();
        if (known.isEmpty()) {
            return valid;
        }
        try (PreparedStatement query =
                connection().prepareStatement("select id from api_key where id = any(?) and revoked_at is null")) {
            query.setObject(1, known.toArray(Long[]::new));
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    valid.add(rows.getLong(1));
                }
            }
        }
        validByHash.values().removeIf(key -> !valid.contains(key.id()));
        return valid;
    }

    synchronized void disconnect() throws SQLException {
        if (connection != null) {
            connection.close();
        }
    }

    private synchronized Optional<ApiKey> load(byte[] hash) throws SQLException {
        String sql = """
                select k.id, a.key, k.role from api_key k join account a on a.id = k.account_id
                where k.hash = ? and k.revoked_at is null""";
        try (PreparedStatement query = connection().prepareStatement(sql)) {
            query.setBytes(1, hash);
            try (ResultSet row = query.executeQuery()) {
                if (!row.next()) {
                    return Optional.empty();
                }
                ApiKey key = new ApiKey(row.getLong(1), row.getString(2), row.getString(3));
                validByHash.put(ByteBuffer.wrap(hash), key);
                return Optional.of(key);
            }
        }
    }

    private Connection connection() throws SQLException {
        if (connection == null || !connection.isValid(ANSWER_SECONDS)) {
            disconnect();
            connection = database.connect();
            connection.setNetworkTimeout(Runnable::run, ANSWER_SECONDS * 1_000);
        }
        return connection;
    }

    private static byte[] sha256(String secret) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
