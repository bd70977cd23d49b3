package io.crossdock.server;

import io.crossdock.broker.Database;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts the hub, waits for a signal, and stops its parts in the reverse order. */
@Command(name = "start", description = "Runs the hub in the foreground.")
final class StartCommand extends FolderCommand {
    private static final String SECRET_KEY = "HUB_SECRET_KEY";

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8080",
            description = "The port of the console and the REST API.")
    private int port;

    @Mixin
    private Listening listening;

    @Option(names = "--demo", description = "Sets up a sample hub, and keeps it busy.")
    private boolean demo;

    @Option(names = "--rotate-secret-key", description = "Encrypts the protected variables under a new key.")
    private boolean rotatesSecretKey;

    @Option(names = "--war", hidden = true)
    private Path war = Installation.war();

    private final CountDownLatch stopRequested = new CountDownLatch(1);

    @Override
    @SuppressWarnings("try") // The lock is only held.
    void run() throws Exception {
        Signals.onStop(stopRequested::countDown);
        AdminCredential.KEY.checkPreset();
        AdminCredential.PASSWORD.checkPreset();
        if (demo && !Services.embedsDatabase()) {
            throw new StartFailure("--demo needs the embedded database. Unset HUB_DB_URL.");
        }
        if (rotatesSecretKey && Settings.get(SECRET_KEY).isPresent()) {
            throw new StartFailure(
                    "This hub's key is in " + SECRET_KEY + ". Rotate it there, by naming the new key before the old.");
        }
        Optional<Tls> tls = Tls.configured();
        DataFolder data = DataFolder.at(dataPath);
        try (AutoCloseable lock = data.lock()) {
            checkPorts();
            serve(data, tls);
        }
        out.println("Crossdock has stopped.");
    }

    private void checkPorts() {
        Ports.requireFree(listening.address(port), "--port");
        if (Services.embedsBroker()) {
            if (port == listening.jmsPort) {
                throw new StartFailure("--port and --jms-port must differ.");
            }
            Ports.requireFree(listening.broker(), "--jms-port");
        }
    }

    private void serve(DataFolder data, Optional<Tls> tls) throws Exception {
        out.println("Starting Crossdock in " + data.root());
        logTo(data);
        Listener http = Listener.at(listening.address(port), tls);
        Path runtime = data.emptyPayaraFolder();
        try (Services services = new Services(data);
                Application application = new Application(runtime, http)) {
            UnpackedWar unpacked = UnpackedWar.of(war.toAbsolutePath(), runtime);
            Database database = services.provideDatabase();
            Optional<String> adminKey = AdminCredential.KEY.provide(data.secrets(), database);
            Optional<String> adminPassword = AdminCredential.PASSWORD.provide(data.secrets(), database);
            String broker = services.provideBroker(Listener.at(listening.broker(), tls), database);
            Settings.set("HUB_DATA", data.root().toString());
            Settings.set(
                    "HUB_FILES", Settings.get("HUB_FILES").orElse(data.files().toString()));
            boolean keepsSecretKey = Settings.get(SECRET_KEY).isEmpty();
            if (keepsSecretKey) {
                Settings.set(
                        SECRET_KEY,
                        rotatesSecretKey
                                ? data.secrets().addEncryptionKey()
                                : data.secrets().encryptionKey());
            }

            Future<URI> local = application.deploy(unpacked);
            while (!local.isDone()) {
                if (stopRequested.await(50, TimeUnit.MILLISECONDS)) {
                    return;
                }
            }
            try (Demo sample = new Demo(data, local.get())) {
                if (keepsSecretKey) {
                    data.secrets().dropFormerEncryptionKeys();
                }
                out.printf(
                        "Crossdock is ready.%n  Console    %s/%n  Broker     %s%n  Logs       %s%n",
                        Addresses.url(tls.isPresent() ? "https" : "http", http.address()), broker, data.logs());
                adminPassword.ifPresent(
                        password -> out.println("  Log in     account main, user admin\n  Password   " + password));
                adminKey.ifPresent(key -> out.println("  Admin key  " + key));
                if (demo) {
                    out.println(sample.start());
                }
                stopRequested.await();
            }
        }
    }
}
