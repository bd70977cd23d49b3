package io.crossdock.platform;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/**
 * Plain SQL on the hub's database, in the open transaction or else committed at once. It does not see entity changes
 * that have yet to be flushed.
 */
@ApplicationScoped
public class Sql {
    static final String DATA_SOURCE = "java:app/jdbc/hub";

    private static final int FETCH_SIZE = 1_000;

    public interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    private interface Use<T> {
        T of(PreparedStatement statement) throws SQLException;
    }

    @Resource(lookup = DATA_SOURCE)
    DataSource dataSource;

    @Inject
    EntityManager entities;

    public int update(String sql, @Nullable Object... arguments) {
        return execute(sql, arguments, PreparedStatement::executeUpdate);
    }

    public <T> List<T> list(String sql, Mapper<T> mapper, @Nullable Object... arguments) {
        return execute(sql, arguments, statement -> {
            try (ResultSet rows = statement.executeQuery()) {
                List<T> mapped = new ArrayList<>();
                while (rows.next()) {
                    mapped.add(mapper.map(rows));
                }
                return mapped;
            }
        });
    }

    /** Streams the rows of one snapshot in flat memory. It needs an open transaction. */
    public <T> void each(String sql, Mapper<T> mapper, Consumer<T> consumer, @Nullable Object... arguments) {
        execute(sql, arguments, statement -> {
            statement.setFetchSize(FETCH_SIZE);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    consumer.accept(mapper.map(rows));
                }
                return true;
            }
        });
    }

    public <T> Optional<T> first(String sql, Mapper<T> mapper, @Nullable Object... arguments) {
        return list(sql, mapper, arguments).stream().findFirst();
    }

    public List<Long> numbers(String sql, @Nullable Object... arguments) {
        return list(sql, row -> row.getLong(1), arguments);
    }

    /** For a statement that always gives a row. */
    public long number(String sql, @Nullable Object... arguments) {
        return numbers(sql, arguments).get(0);
    }

    public boolean exists(String sql, @Nullable Object... arguments) {
        return list("select exists (" + sql + ")", row -> row.getBoolean(1), arguments)
                .get(0);
    }

    /**
     * For the rest of the open transaction, whose statements must suit one plan whatever their arguments. PostgreSQL
     * would plan those with arrays afresh each time, which takes longer than running them.
     */
    public void keepPlans() {
        update("set local plan_cache_mode = force_generic_plan");
    }

    public static long[] array(Collection<Long> numbers) {
        return numbers.stream().mapToLong(Long::longValue).toArray();
    }

    /** One column of some rows, for {@code unnest}. */
    public static <T> @Nullable Long[] numbersOf(List<T> rows, Function<T, @Nullable Long> column) {
        return rows.stream().map(column).toArray(Long[]::new);
    }

    /** One column of some rows, for {@code unnest}. */
    public static <T> @Nullable String[] textsOf(List<T> rows, Function<T, @Nullable String> column) {
        return rows.stream().map(column).toArray(String[]::new);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    private <T> T execute(String sql, @Nullable Object[] arguments, Use<T> use) {
        // Asked for a second connection, the pool may give one that is outside the transaction.
        if (Transactions.isOpen()) {
            return entities.unwrap(Session.class)
                    .doReturningWork(connection -> execute(connection, sql, arguments, use));
        }
        try (Connection connection = dataSource.getConnection()) {
            return execute(connection, sql, arguments, use);
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
    }

    private static <T> T execute(Connection connection, String sql, @Nullable Object[] arguments, Use<T> use) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < arguments.length; i++) {
                statement.setObject(i + 1, forDriver(arguments[i]));
            }
            return use.of(statement);
        } catch (SQLException e) {
            throw new DatabaseFailure(e);
        }
    }

    private static @Nullable Object forDriver(@Nullable Object argument) {
        if (argument instanceof Instant instant) {
            return instant.atOffset(ZoneOffset.UTC);
        }
        return argument instanceof Enum<?> constant ? constant.name() : argument;
    }
}
