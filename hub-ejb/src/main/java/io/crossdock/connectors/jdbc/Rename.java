package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.jdbc.Binding.join;

import io.crossdock.records.Row;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gives a row the key that its record now has. */
final class Rename {
    private Rename() {}

    static void run(Session session, Binding binding, Rows rows, Write write) throws SQLException {
        List<Integer> key = binding.key();
        Row former = write.formerRow(key);
        if (rows.objection(former) != null || rows.find(List.of(former)).isEmpty()) {
            return;
        }
        IntFunction<String> equal = field -> binding.column(field).sql() + " = " + rows.placeholder(field);
        String table = binding.target().sql();
        String hasKey = join(key, " and ", equal);
        List<@Nullable Object> newThenFormer = new ArrayList<>();
        key.forEach(field -> newThenFormer.add(rows.parameter(write.row(), field)));
        key.forEach(field -> newThenFormer.add(rows.parameter(former, field)));
        // Without a unique index, the two rows would merge in silence.
        if (session.holds(
                "exists (select 1 from %s where %s and not (%s))".formatted(table, hasKey, hasKey),
                newThenFormer.toArray())) {
            throw new SQLIntegrityConstraintViolationException(
                    "Its row " + write.formerIdentity() + " cannot become "
                            + binding.table().keyOf(write.row()) + ", which another row is",
                    "23000");
        }
        session.update(
                "update %s set %s where %s".formatted(table, join(key, ", ", equal), hasKey), newThenFormer.toArray());
    }
}
