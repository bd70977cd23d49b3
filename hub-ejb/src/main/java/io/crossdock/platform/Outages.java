package io.crossdock.platform;

import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells a database that is away or overloaded, which is worth waiting for, from a fault in the work itself. */
public final class Outages {
    /** Connection, rollback, resources, operator intervention, I/O, a timed-out session and a read-only standby. */
    private static final List<String> PASSING = List.of("08", "40", "53", "57", "58", "25P03", "25006");

    private Outages() {}

    public static boolean isOutage(Throwable failure) {
        List<String> states = sqlStates(failure);
        if (!states.isEmpty()) {
            return states.stream().anyMatch(state -> PASSING.stream().anyMatch(state::startsWith));
        }
        // The pool and the transaction manager report a lost connection without a state.
        return causes(failure).anyMatch(cause -> cause instanceof SQLException || cause instanceof DatabaseFailure);
    }

    static boolean isDeadlock(Throwable failure) {
        return sqlStates(failure).contains("40P01");
    }

    private static List<String> sqlStates(Throwable failure) {
        return causes(failure)
                .filter(SQLException.class::isInstance)
                .map(cause -> ((SQLException) cause).getSQLState())
                .filter(Objects::nonNull)
                .toList();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(20);
    }
}
