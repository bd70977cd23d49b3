package io.crossdock.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds and checks TCP ports. */
public final class Ports {
    // Below the ports of outgoing connections, one of which could take a server's port while it restarts.
    private static final int FIRST = 20_000;
    private static final int COUNT = 12_000;
    private static final AtomicInteger NEXT =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(COUNT));

    private Ports() {}

    /** A loopback port that is free now, and not one that this process was just given. */
    public static int free() {
        for (int tried = 0; tried < COUNT; tried++) {
            int port = FIRST + NEXT.getAndIncrement() % COUNT;
            if (isFree(port)) {
                return port;
            }
        }
        throw new StartFailure("There is no free port on the loopback interface.");
    }

    static boolean isFree(int port) {
        return obstacle(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                .isEmpty();
    }

    static void requireFree(InetSocketAddress address, String option) {
        obstacle(address).ifPresent(reason -> {
            throw new StartFailure("Cannot listen on port %d of %s: %s. Choose another with %s."
                    .formatted(address.getPort(), address.getHostString(), reason, option));
        });
    }

    private static Optional<String> obstacle(InetSocketAddress address) {
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(address);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
