package io.crossdock.server;

import io.crossdock.broker.Database;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;

/** The first API key of the account {@code main}. */
final class AdminKey {
    private static final String SETTING = "HUB_ADMIN_KEY";
    private static final String SECRET = "admin-key";
    private static final int MIN_LENGTH = 16;

    private AdminKey() {}

    static void checkPreset() {
        if (Settings.get(SETTING).filter(key -> key.length() < MIN_LENGTH).isPresent()) {
            throw new StartFailure(SETTING + " must have at least " + MIN_LENGTH + " characters.");
        }
    }

    /** Generates a key if the hub is new and none is preset. Returns what to tell the operator. */
    static Optional<String> provide(Secrets secrets, Database database) throws IOException {
        boolean newHub = isNew(database);
        DurableFile file = secrets.file(SECRET);
        if (Settings.get(SETTING).isPresent()) {
            return Optional.empty();
        }
        if (!newHub) {
            return file.exists() ? Optional.of("in " + file.path()) : Optional.empty();
        }
        String key = secrets.password(SECRET);
        Settings.set(SETTING, key);
        return Optional.of(key + "\n             shown only now, and kept in " + file.path());
    }

    private static boolean isNew(Database database) {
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
