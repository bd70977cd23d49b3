package io.crossdock.platform;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import jakarta.inject.Inject;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** Wires beans to the hub's own schema on a real PostgreSQL, without a server. It serves one thread. */
public final class TestStore implements AutoCloseable {
    private static final DataSource DATABASE = start();

    private final Connection connection;
    private final Map<Class<?>, Object> beans = new HashMap<>();

    public TestStore() {
        try {
            connection = DATABASE.getConnection();
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
        Sql sql = new Sql();
        sql.dataSource = proxy(DataSource.class, (source, asked, none) -> keptOpen());
        beans.put(Sql.class, sql);
        beans.put(Transactions.class, new OnConnection());
        beans.put(Clock.class, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
    }

    /** What only a server gives, such as events, does nothing. */
    public <T> T bean(Class<T> type) {
        try {
            if (!beans.containsKey(type)) {
                create(type);
            }
            return type.cast(beans.get(type));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private void create(Class<?> type) throws ReflectiveOperationException {
        if (type.isInterface()) {
            beans.put(type, proxy(type, (bean, method, arguments) -> null));
            return;
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        Object bean = constructor.newInstance();
        beans.put(type, bean);
        for (Field field : type.getDeclaredFields()) {
            if (field.isAnnotationPresent(Inject.class)) {
                field.setAccessible(true);
                field.set(bean, bean(field.getType()));
            }
        }
    }

    private Connection keptOpen() {
        return proxy(Connection.class, (kept, method, arguments) -> {
            try {
                return method.getName().equals("close") ? null : method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(TestStore.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static DataSource start() {
        try {
            DataSource database = EmbeddedPostgres.start().getPostgresDatabase();
            try (Connection owner = database.getConnection();
                    Statement statement = owner.createStatement();
                    Stream<Path> migrations = Files.list(Path.of("src/main/resources/db/migration"))) {
                for (Path migration : migrations
                        .sorted(Comparator.comparingInt(TestStore::version))
                        .toList()) {
                    statement.execute(Files.readString(migration));
                }
            }
            return database;
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int version(Path migration) {
        String name = migration.getFileName().toString();
        return Integer.parseInt(name.substring(1, name.indexOf('_')));
    }

    private final class OnConnection extends Transactions {
        @Override
        public <T> T call(Supplier<T> work) {
            try {
                if (!connection.getAutoCommit()) {
                    return work.get();
                }
                connection.setAutoCommit(false);
                try {
                    T result = work.get();
                    connection.commit();
                    return result;
                } finally {
                    connection.rollback();
                    connection.setAutoCommit(true);
                }
            } catch (SQLException e) {
                throw new DatabaseFailure(e);
            }
        }
    }
}
