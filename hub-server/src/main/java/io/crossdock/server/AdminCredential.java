package io.crossdock.server;

import io.crossdock.broker.Database;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;

/** What the first admin of the account {@code main} needs to get in. */
enum AdminCredential {
    KEY("HUB_ADMIN_KEY", "admin-key", 16),
    PASSWORD("HUB_ADMIN_PASSWORD", "admin-password", 12);

    private final String setting;
    private final String secret;
    private final int minLength;

    AdminCredential(String setting, String secret, int minLength) {
        this.setting = setting;
        this.secret = secret;
        this.minLength = minLength;
    }

    void checkPreset() {
        if (Settings.get(setting).filter(key -> key.length() < minLength).isPresent()) {
            throw new StartFailure(setting + " must have at least " + minLength + " characters.");
        }
    }

    /** Generates it if the hub is new and none is preset. Returns what to tell the operator. */
    Optional<String> provide(Secrets secrets, Database database) throws IOException {
        boolean newHub = isNew(database);
        DurableFile file = secrets.file(secret);
        if (Settings.get(setting).isPresent()) {
            return Optional.empty();
        }
        if (!newHub) {
            return file.exists() ? Optional.of("in " + file.path()) : Optional.empty();
        }
        String key = secrets.password(secret);
        Settings.set(setting, key);
        return Optional.of(key + "\n             shown only now, and kept in " + file.path());
    }

    /** For what the launcher itself asks of the hub. */
    String read(Secrets secrets) throws IOException {
        Optional<String> preset = Settings.get(setting);
        if (preset.isEmpty() && !secrets.file(secret).exists()) {
            throw new StartFailure("Set " + setting + " to what this hub was first started with.");
        }
        return preset.isPresent() ? preset.get() : secrets.file(secret).read();
    }

    static boolean isNew(Database database) {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            return isEmpty(sql, "select where to_regclass('account') is not null")
                    || isEmpty(sql, "select from account limit 1");
        } catch (SQLException | IllegalArgumentException e) {
            throw new StartFailure("The database cannot be used: " + e.getMessage(), e);
        }
    }

    private static boolean isEmpty(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            return !rows.next();
        }
    }
}
