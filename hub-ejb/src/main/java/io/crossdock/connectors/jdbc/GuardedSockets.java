package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.Deadline;
import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Json;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Properties;
import javax.net.SocketFactory;
import org.postgresql.PGProperty;

/** The driver's sockets: they connect only to allowed addresses, and a write times out as a read does. */
public final class GuardedSockets extends SocketFactory {
    record Rules(Reach reach, long writeMillis) {}

    private final Rules rules;

    /** The driver calls this, with the rules as JSON. */
    public GuardedSockets(Properties properties) {
        rules = Json.read(requireNonNull(PGProperty.SOCKET_FACTORY_ARG.getOrDefault(properties)), Rules.class);
    }

    @Override
    public Socket createSocket() {
        return new Socket(Proxy.NO_PROXY) {
            @Override
            public void connect(SocketAddress endpoint, int timeout) throws IOException {
                new Guard(rules.reach()).confirm((InetSocketAddress) endpoint);
                super.connect(endpoint, timeout);
            }

            @Override
            public OutputStream getOutputStream() throws IOException {
                return new TimedOutput(super.getOutputStream(), Duration.ofMillis(rules.writeMillis()));
            }
        };
    }

    @Override
    public Socket createSocket(String host, int port) {
        throw unused();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        throw unused();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw unused();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        throw unused();
    }

    private static UnsupportedOperationException unused() {
        return new UnsupportedOperationException("The driver asks only for unconnected sockets");
    }

    private static final class TimedOutput extends FilterOutputStream {
        private final Duration limit;

        TimedOutput(OutputStream socket, Duration limit) {
            super(socket);
            this.limit = limit;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Deadline deadline = new Deadline(limit, this::closeSocket);
            try (deadline) {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw deadline.hasPassed() ? new SocketTimeoutException("The server has stopped reading") : e;
            }
        }

        private void closeSocket() {
            try {
                out.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
