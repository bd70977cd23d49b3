package io.crossdock.server;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The application on its server. It has a thread of its own, so the launcher can give up on it at any time. */
final class Application implements AutoCloseable {
    private static final Duration READY_WITHIN = Duration.ofSeconds(60);
    private static final Duration STOPPED_WITHIN = Duration.ofSeconds(30);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "payara"));
    private final URI url;
    private final Future<Payara> server;
    private final String stopKey =
            Settings.get("HUB_STOP_KEY").orElse(UUID.randomUUID().toString());
    private volatile boolean deployed;

    /** Boots the server in the background, while the database and the broker start. */
    Application(Path folder, Listener listener) {
        // Payara closes every jar in the JDK's cache when it has booted, even one that is being read.
        URLConnection.setDefaultUseCaches("jar", false);
        Settings.set("HUB_STOP_KEY", stopKey);
        url = Addresses.url("http", listener.plain());
        server = thread.submit(() -> Payara.boot(folder, listener));
    }

    /** The result is done once the application answers that it is ready. */
    Future<URI> deploy(UnpackedWar war) {
        return thread.submit(() -> {
            server.get().deploy(Installation.rar(), war);
            deployed = true;
            awaitReady();
            return url;
        });
    }

    /** Lets a deployed application finish what it is doing. What is left then is safe to kill, as after a crash. */
    @Override
    public void close() throws ExecutionException {
        if (!deployed) {
            return;
        }
        deployed = false;
        try {
            thread.submit(() -> {
                        // The server closes the database's pool before it tells the hub, which needs it to hand its
                        // work back.
                        call("POST", "/health/stop");
                        server.get().stop();
                        return url;
                    })
                    .get(STOPPED_WITHIN.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            Logger.getLogger(Application.class.getName()).log(Level.WARNING, "The application is slow to stop", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void awaitReady() throws InterruptedException {
        long deadline = System.nanoTime() + READY_WITHIN.toNanos();
        for (String answer = probe(); deployed && !answer.equals("200"); answer = probe()) {
            if (answer.equals("404") || System.nanoTime() > deadline) {
                throw new StartFailure("The hub did not become ready: /health/ready answers " + answer + ".");
            }
            Thread.sleep(100);
        }
    }

    private String probe() {
        return call("GET", "/health/ready");
    }

    private String call(String method, String path) {
        try {
            var request = (HttpURLConnection) url.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
            request.setRequestMethod(method);
            request.setRequestProperty("Authorization", "Bearer " + stopKey);
            request.setConnectTimeout(5_000);
            request.setReadTimeout(20_000);
            try {
                return Integer.toString(request.getResponseCode());
            } finally {
                request.disconnect();
            }
        } catch (IOException e) {
            return "nothing (" + e.getMessage() + ")";
        }
    }
}
