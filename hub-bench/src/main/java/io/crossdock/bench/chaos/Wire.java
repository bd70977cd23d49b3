package io.crossdock.bench.chaos;

import io.crossdock.server.Ports;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.IOUtils;

/** A loopback port that leads to another, and can be cut. */
final class Wire implements AutoCloseable {
    private final int to;
    private final ServerSocket listener = new ServerSocket(Ports.free(), 256, InetAddress.getLoopbackAddress());
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean cut;

    Wire(int to) throws IOException {
        this.to = to;
        threads.execute(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    void cut() {
        cut = true;
        open.forEach(IOUtils::closeQuietly);
    }

    void mend() {
        cut = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
        threads.shutdownNow();
    }

    private void accept() {
        while (!listener.isClosed()) {
            Socket near = null;
            try {
                near = listener.accept();
                if (cut) {
                    near.close();
                } else {
                    join(near, new Socket(InetAddress.getLoopbackAddress(), to));
                }
            } catch (IOException away) {
                IOUtils.closeQuietly((Closeable) near);
            }
        }
    }

    private void join(Socket near, Socket far) {
        open.addAll(List.of(near, far));
        threads.execute(() -> copy(near, far));
        threads.execute(() -> copy(far, near));
    }

    private void copy(Socket from, Socket into) {
        try (from;
                into) {
            into.setTcpNoDelay(true);
            from.getInputStream().transferTo(into.getOutputStream());
        } catch (IOException ended) {
            // One end has gone, and so has the other now.
        }
        open.remove(from);
    }
}
