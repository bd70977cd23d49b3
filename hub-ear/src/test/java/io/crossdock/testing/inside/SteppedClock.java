package io.crossdock.testing.inside;

import jakarta.annotation.Priority;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Alternative;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The system's time, plus an offset that only grows. */
@Alternative
@Priority(1)
@Dependent
public class SteppedClock extends Clock {
    /** Carries the offset, in milliseconds, over a restart. */
    public static final String OFFSET_PROPERTY = "crossdock.test.clockOffset";

    private static final AtomicLong OFFSET = new AtomicLong(Long.getLong(OFFSET_PROPERTY, 0));

    private final ZoneId zone;

    public SteppedClock() {
        this(ZoneOffset.UTC);
    }

    private SteppedClock(ZoneId zone) {
        this.zone = zone;
    }

    static void raiseOffsetTo(long millis) {
        OFFSET.accumulateAndGet(millis, Math::max);
    }

    @Override
    public Instant instant() {
        return Instant.now().plusMillis(OFFSET.get()).truncatedTo(ChronoUnit.MICROS);
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
        return new SteppedClock(other);
    }
}
