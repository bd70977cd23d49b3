package io.crossdock.platform;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** Takes its address from the hub's settings, so that one deployment suits every server. */
public class HubDataSource extends PGSimpleDataSource {
    private static final long serialVersionUID = 1L;

    /**
     * Tables here grow faster than their statistics, and a plan cached for a small one must not scan it once it is
     * large. The timeout frees the locks of a node that froze.
     */
    private static final String SESSION = "-c enable_seqscan=off -c jit=off -c idle_in_transaction_session_timeout=60s";

    @Override
    public Connection getConnection() throws SQLException {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setURL(Settings.required("HUB_DB_URL"));
        Settings.find("HUB_DB_USER").ifPresent(source::setUser);
        Settings.find("HUB_DB_PASSWORD").ifPresent(source::setPassword);
        source.setApplicationName("crossdock");
        source.setOptions(SESSION);
        source.setTcpKeepAlive(true);
        source.setPrepareThreshold(1);
        try {
            Connection connection = source.getConnection();
            return Settings.find("jboss.server.name").isPresent() ? evictable(connection) : connection;
        } catch (SQLException e) {
            // Whatever keeps the hub from connecting is an outage, and no fault of the work that asked.
            throw new SQLException(e.getMessage(), "08001", e);
        }
    }

    @Override
    public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        return getConnection();
    }

    /** WildFly cannot validate a pool that an application defines. It drops a dead connection only if that throws something unchecked. */
    private static Connection evictable(Connection connection) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            try {
                return method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                Throwable failure = requireNonNull(e.getCause());
                throw connection.isClosed() ? new IllegalStateException(failure) : failure;
            }
        };
        return (Connection) Proxy.newProxyInstance(
                HubDataSource.class.getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }
}
