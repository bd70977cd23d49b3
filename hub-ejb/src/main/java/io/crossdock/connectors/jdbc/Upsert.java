package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.jdbc.Stage.ABSENT;
import static io.crossdock.connectors.jdbc.Stage.ORDER;

import io.crossdock.connectors.Delivered;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Moves staged records into their table. It updates and then inserts, because ON CONFLICT needs a unique index and
 * checks NOT NULL on the absent columns of a row that exists.
 */
final class Upsert {
    private final Session session;
    private final Stage stage;
    private final String target;
    private final List<Integer> key;
    private final List<Integer> others;

    Upsert(Session session, Stage stage) {
        this.session = session;
        this.stage = stage;
        this.target = stage.target().sql();
        this.key = stage.table().key();
        this.others = stage.presentFields().stream()
                .filter(field -> !key.contains(field))
                .toList();
    }

    Delivered run() throws SQLException {
        if (stage.records() == 0) {
            return Delivered.NOTHING;
        }
        if (key.isEmpty()) {
            insert(stage.name(), "true");
            return new Delivered(stage.records(), 0);
        }
        session.execute("analyze " + stage.name() + " (" + join(key, this::column) + ")");
        String source = repeatsKeys() ? merged() : stage.name();
        String sameKey = key.stream()
                .map(field -> "t." + column(field) + " = s." + column(field))
                .collect(Collectors.joining(" and "));
        // Two subscriptions that feed one table would otherwise both insert a key that neither sees.
        session.takeTurn(target);
        if (!others.isEmpty()) {
            String changes = join(others, field -> column(field) + " = " + valueOr(field, "t." + column(field)));
            session.execute("update %s t set %s from %s s where %s".formatted(target, changes, source, sameKey));
        }
        long inserted = insert(source, "not exists (select from " + target + " t where " + sameKey + ")");
        return new Delivered(inserted, stage.records() - inserted);
    }

    /** Sorting keeps the records' order, and ends the reading of the table before it starts to grow. */
    private long insert(String source, String condition) throws SQLException {
        List<Integer> fields = stage.presentFields();
        String columns = fields.isEmpty() ? "" : "(" + join(fields, this::column) + ")";
        String values =
                join(fields, field -> valueOr(field, typed(stage.column(field).fallback(), field)));
        return session.execute("insert into %s %s select %s from %s s where %s order by s.%s"
                .formatted(target, columns, values, source, condition, ORDER));
    }

    private boolean repeatsKeys() throws SQLException {
        return stage.records() > 1
                && session.holds("exists (select from %s group by %s having count(*) > 1)"
                        .formatted(stage.name(), join(key, this::column)));
    }

    /** One record a key, each field from the last record that has it. */
    private String merged() throws SQLException {
        String name = stage.name() + "_merged";

        String values = join(
                stage.presentFields(),
                field -> key.contains(field) ? column(field) : latest(field) + " as " + column(field));
        session.execute("""
                create temporary table %1$s on commit drop as
                select min(%2$s) as %2$s, bit_and(%3$s) as %3$s, %4$s from %5$s group by %6$s;
                analyze %1$s""".formatted(name, ORDER, ABSENT, values, stage.name(), join(key, this::column)));
        return name;
    }

    /** By way of text, since arrays do not aggregate. */
    private String latest(int field) {
        return typed(
                "(array_agg(%s::text order by %s desc) filter (where get_bit(%s, %d) = 0))[1]"
                        .formatted(column(field), ORDER, ABSENT, field),
                field);
    }

    private String valueOr(int field, String ifAbsent) {
        String value = "s." + column(field);
        return stage.isEverAbsent(field)
                ? "case get_bit(s.%s, %d) when 0 then %s else %s end".formatted(ABSENT, field, value, ifAbsent)
                : value;
    }

    private String typed(String expression, int field) {
        return "(" + expression + ")::" + stage.column(field).type();
    }

    private String column(int field) {
        return stage.column(field).sql();
    }

    private static String join(List<Integer> fields, IntFunction<String> sql) {
        return fields.stream().map(sql::apply).collect(Collectors.joining(", "));
    }
}
