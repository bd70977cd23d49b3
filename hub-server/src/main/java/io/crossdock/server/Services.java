package io.crossdock.server;

import io.crossdock.broker.BrokerUser;
import io.crossdock.broker.Database;
import java.io.IOException;
import java.net.InetSocketAddress;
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

    Database provideDatabase() throws IOException, InterruptedException, SQLException {
        Optional<String> url = Settings.get(DB_URL);
        if (url.isPresent()) {
            if (!url.get().startsWith("jdbc:postgresql:")) {
                throw new StartFailure(DB_URL + " must have the form jdbc:postgresql://HOST:PORT/DATABASE");
            }
            return new Database(
                    url.get(), Settings.requiredWith(DB_URL, DB_USER), Settings.requiredWith(DB_URL, DB_PASSWORD));
        }
        postgres = EmbeddedPostgres.start(data);
        Database database = postgres.database("hub");
        Settings.set(DB_URL, database.url());
        Settings.set(DB_USER, database.user());
        Settings.set(DB_PASSWORD, database.password());
        return database;
    }

    /** Returns the broker's URL. */
    String provideBroker(InetSocketAddress address, Database database) throws Exception {
        Optional<String> url = Settings.get(BROKER_URL);
        if (url.isPresent()) {
            Settings.requiredWith(BROKER_URL, BROKER_PASSWORD);
            Settings.set(BROKER_USER, Settings.get(BROKER_USER).orElse(BrokerUser.DEFAULT_NAME));
            return url.get();
        }
        broker = EmbeddedBroker.start(data, address, database);
        Settings.set(BROKER_URL, broker.url());
        Settings.set(BROKER_USER, broker.user().name());
        Settings.set(BROKER_PASSWORD, broker.user().password());
        return broker.url();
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
