package io.crossdock.monitoring;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** An account's volume and delay over time. */
@ApplicationScoped
public class Traffic {
    static final String SUMS = """
            sum(publications), sum(records_published), sum(deliveries), sum(failed_deliveries),
            sum(records_delivered), sum(records_failed), sum(delay_sum), max(delay_max)""";

    public enum Period {
        HOUR(1, 60),
        DAY(30, 48),
        WEEK(180, 56);

        private final Duration step;
        private final int slots;

        Period(int minutes, int slots) {
            this.step = Duration.ofMinutes(minutes);
            this.slots = slots;
        }

        Duration length() {
            return step.multipliedBy(slots);
        }
    }

    /**
     * @param deliveries those that went through, whose delays these are, in milliseconds from their creation
     * @param recordsDelivered inserted, updated, deleted or disabled
     */
    public record Slot(
            long epochSecond,
            long publications,
            long recordsPublished,
            long deliveries,
            long failedDeliveries,
            long recordsDelivered,
            long recordsFailed,
            long delaySum,
            long delayMax) {}

    public record Series(Period period, List<Slot> slots) {
        public long total(ToLongFunction<Slot> figure) {
            return slots.stream().mapToLong(figure).sum();
        }
    }

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Without a period: the last day, or the last hour if nothing is older. */
    public Series of(Caller caller, @Nullable Period wanted) {
        caller.require(Permission.INSPECT);
        Instant now = clock.instant();
        Period period = wanted != null
                ? wanted
                : sql.exists(
                                "select from traffic where account_id = ? and minute < ?",
                                caller.accountId(),
                                now.minus(Period.HOUR.length()))
                        ? Period.DAY
                        : Period.HOUR;
        long step = period.step.toSeconds();
        long last = now.getEpochSecond() / step * step;
        return new Series(
                period,
                sql.list(
                        "select slot, " + SUMS + " " + """
                from generate_series(?::bigint, ?::bigint, ?::bigint) slot left join lateral (
                    select * from traffic where account_id = ? and minute >= to_timestamp(slot) and minute < to_timestamp(slot + ?) offset 0) t on true
                group by slot order by slot""",
                        Traffic::slot,
                        last - step * (period.slots - 1),
                        last,
                        step,
                        caller.accountId(),
                        step));
    }

    /** From a row that has its time, and then the {@link #SUMS}. */
    static Slot slot(ResultSet row) throws SQLException {
        return new Slot(
                row.getLong(1),
                row.getLong(2),
                row.getLong(3),
                row.getLong(4),
                row.getLong(5),
                row.getLong(6),
                row.getLong(7),
                row.getLong(8),
                row.getLong(9));
    }
}
