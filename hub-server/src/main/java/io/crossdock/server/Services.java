package io.crossdock.server;

import io.crossdock.broker.BrokerUser;
import io.crossdock.broker.Database;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The database and the broker: embedded, unless a setting names an external one. */
final class Services implements AutoCloseable {
    private static final String DB_URL = "HUB_DB_URL";
    private static final String DB_USER = "HUB_DB_USER";
    private static final String DB_PASSWORD = "HUB_DB_PASSWORD";
    private static final String BROKER_URL = "HUB_BROKER_URL";
    private static final String BROKER_USER = "HUB_BROKER_USER";
    private static final String BROKER_PASSWORD = "HUB_BROKER_PASSWORD";

    private final DataFolder data;
    private @Nullable EmbeddedPostgres postgres;
    private @Nullable EmbeddedBroker broker;

    Services(DataFolder data) {
        this.data = data;
    }

    static boolean embedsDatabase() {
        return Settings.get(DB_URL).isEmpty();
    }

    static boolean embedsBroker() {
        return Settings.get(BROKER_URL).isEmpty();
    }

    static Optional<Database> externalDatabase() {
        return Settings.get(DB_URL).map(url -> {
            if (!url.startsWith("jdbc:postgresql:")) {
                throw new StartFailure(DB_URL + " must have the form jdbc:postgresql://HOST:PORT/DATABASE");
            }
            return new Database(
                    url, Settings.requiredWith(DB_URL, DB_USER), Settings.requiredWith(DB_URL, DB_PASSWORD));
        });
    }

    static BrokerUser externalBrokerUser() {
        return new BrokerUser(
                Settings.get(BROKER_USER).orElse(BrokerUser.DEFAULT_NAME),
                Settings.get(BROKER_PASSWORD)
                        .orElseThrow(() -> new StartFailure("An external broker needs " + BROKER_PASSWORD + ".")));
    }

    Database provideDatabase() throws IOException, InterruptedException, SQLException {
        Optional<Database> external = externalDatabase();
        if (external.isPresent()) {
            return external.get();
        }
        postgres = EmbeddedPostgres.start(data);
        Database database = postgres.database("hub");
        Settings.set(DB_URL, database.url());
        Settings.set(DB_USER, database.user());
        Settings.set(DB_PASSWORD, database.password());
        return database;
    }

    /** Returns the broker's URL, without the parameters, which may hold a password. */
    String provideBroker(Listener listener, Database database) throws IOException {
        Optional<String> url = Settings.get(BROKER_URL);
        if (url.isPresent()) {
            Settings.set(BROKER_USER, externalBrokerUser().name());
            return url.get().replaceFirst("\\?.*", "");
        }
        broker = EmbeddedBroker.start(data, listener, database, EmbeddedBroker.ownUser(data));
        Settings.set(BROKER_URL, broker.url());
        Settings.set(BROKER_USER, broker.user().name());
        Settings.set(BROKER_PASSWORD, broker.user().password());
        return broker.publicUrl();
    }

    @Override
    public void close() throws IOException {
        try {
            if (broker != null) {
                broker.close();
            }
        } finally {
            if (postgres != null) {
                postgres.close();
            }
        }
    }
}
