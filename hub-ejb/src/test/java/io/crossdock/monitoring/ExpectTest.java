package io.crossdock.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.platform.Durations;
import io.crossdock.scheduling.Schedule;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectTest {
    private static final Instant SINCE = Instant.parse("2027-03-01T00:00:00Z");

    @ParameterizedTest(name = "within {0}, by {1}, released {2}: due {3}")
    @CsvSource({
        "2h,          ,                     , 2027-03-01T02:00:00Z",
        "2h,          , 2027-03-01T01:30:00Z, 2027-03-01T03:30:00Z",
        "2h,          , 2027-01-01T00:00:00Z, 2027-03-01T02:00:00Z",
        "  , 0 6 * * *,                     , 2027-03-01T05:00:00Z",
        "  , 0 6 * * *, 2027-02-28T23:00:00Z, 2027-03-02T05:00:00Z",
        "  , 0 6 * * *, 2027-03-01T05:00:00Z, 2027-03-02T05:00:00Z",
        "  , 0 6 * * *, 2027-03-01T05:00:01Z, 2027-03-03T05:00:00Z",
        "  , 0 6 * * *, 2027-03-27T04:00:00Z, 2027-03-28T04:00:00Z",
        "6h, 0 6 * * *, 2027-03-01T04:00:00Z, 2027-03-02T05:00:00Z",
        "6h, 0 6 * * *, 2027-03-01T07:00:00Z, 2027-03-02T05:00:00Z"
    })
    void theDeadlineFollowsTheLastRelease(
            @Nullable String within, @Nullable String cron, @Nullable Instant released, Instant due) {
        Expect expect = new Expect(
                within == null ? null : Durations.parse(within),
                cron == null ? null : new Schedule(cron, ZoneId.of("Europe/Paris")));

        assertThat(expect.deadline(SINCE, released)).isEqualTo(due);
    }
}
