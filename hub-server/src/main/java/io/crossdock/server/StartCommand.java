package io.crossdock.server;

import io.crossdock.broker.Database;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts the hub, waits for a signal, and stops its parts in the reverse order. */
@Command(
        name = "hub start",
        description = "Runs the hub in the foreground.",
        sortOptions = false,
        showDefaultValues = true)
public final class StartCommand implements Callable<Integer> {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "data",
            description = "Where the hub keeps everything.")
    private Path dataPath;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8080",
            description = "The port of the console and the REST API.")
    private int port;

    @Option(names = "--jms-port", paramLabel = "PORT", defaultValue = "61616", description = "The broker's port.")
    private int jmsPort;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            defaultValue = "127.0.0.1",
            description = "The address that both ports listen on.")
    private InetAddress bind;

    @Option(names = "--demo", description = "Sets up a sample hub, and keeps it busy.")
    private boolean demo;

    @Option(names = "--war", hidden = true)
    private Path war = Checkout.war();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final CountDownLatch stopRequested = new CountDownLatch(1);
    private String logHint = "";

    /** Called by {@link Main}, and never returns. */
    public static void run(String[] args) {
        int status = new CommandLine(new StartCommand()).execute(args);
        // Payara's shutdown hook waits for a deployment that may never end.
        CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(status));
        System.exit(status);
    }

    @Override
    public Integer call() {
        try {
            Signals.onStop(stopRequested::countDown);
            AdminCredential.KEY.checkPreset();
            AdminCredential.PASSWORD.checkPreset();
            if (demo && !Services.embedsDatabase()) {
                throw new StartFailure("--demo needs the embedded database. Unset HUB_DB_URL.");
            }
            DataFolder data = DataFolder.at(dataPath);
            try (AutoCloseable lock = data.lock()) {
                checkPorts();
                serve(data);
            }
            out.println("Crossdock has stopped.");
            return 0;
        } catch (Exception e) {
            if (!logHint.isEmpty()) {
                Logger.getLogger(StartCommand.class.getName()).log(Level.SEVERE, "The hub failed", e);
            }
            StartFailure failure = ExceptionUtils.throwableOfType(e, StartFailure.class);
            err.println("hub: " + (failure != null ? failure.getMessage() : ExceptionUtils.getRootCauseMessage(e))
                    + logHint);
            return 1;
        }
    }

    private void checkPorts() {
        Ports.requireFree(address(port), "--port");
        if (Services.embedsBroker()) {
            if (port == jmsPort) {
                throw new StartFailure("--port and --jms-port must differ.");
            }
            Ports.requireFree(address(jmsPort), "--jms-port");
        }
    }

    private void serve(DataFolder data) throws Exception {
        out.println("Starting Crossdock in " + data.root());
        Logs.redirectTo(data.logs());
        logHint = "\nThe details are in " + data.logs();
        try (Services services = new Services(data);
                Application application = new Application(data.emptyPayaraFolder(), address(port))) {
            Database database = services.provideDatabase();
            Optional<String> adminKey = AdminCredential.KEY.provide(data.secrets(), database);
            Optional<String> adminPassword = AdminCredential.PASSWORD.provide(data.secrets(), database);
            String broker = services.provideBroker(address(jmsPort), database);
            Settings.set("HUB_FILES", data.files().toString());
            if (Settings.get("HUB_SECRET_KEY").isEmpty()) {
                Settings.set("HUB_SECRET_KEY", data.secrets().encryptionKey());
            }
            Future<URI> console = application.deploy(war.toAbsolutePath());
            while (!console.isDone()) {
                if (stopRequested.await(50, TimeUnit.MILLISECONDS)) {
                    return;
                }
            }
            out.printf("Crossdock is ready.%n  Console    %s/%n  Broker     %s%n", console.get(), broker);
            out.println("  Logs       " + data.logs());
            adminPassword.ifPresent(
                    password -> out.println("  Log in     account main, user admin\n  Password   " + password));
            adminKey.ifPresent(key -> out.println("  Admin key  " + key));
            try (Demo sample = new Demo(data, console.get())) {
                if (demo) {
                    out.println(sample.start());
                }
                stopRequested.await();
            }
        }
    }

    private InetSocketAddress address(int number) {
        if (number < 1 || number > 65_535) {
            throw new StartFailure("A port is a number from 1 to 65535, not " + number + ".");
        }
        return new InetSocketAddress(bind, number);
    }
}
