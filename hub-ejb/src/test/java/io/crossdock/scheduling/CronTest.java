package io.crossdock.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.platform.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CronTest {
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");

    @Test
    void aSkippedTimeRunsOnceAtTheEndOfTheGap() {
        assertThat(runs("30 2 * * *", "2027-03-27T12:00:00Z", "2027-03-29T12:00:00Z"))
                .containsExactly("2027-03-28T01:00:00Z", "2027-03-29T00:30:00Z");
        assertThat(runs("0,30 2,3 * * *", "2027-03-27T12:00:00Z", "2027-03-28T12:00:00Z"))
                .containsExactly("2027-03-28T01:00:00Z", "2027-03-28T01:30:00Z");
    }

    @Test
    void aFixedTimeInARepeatedHourRunsInTheFirstPassOnly() {
        assertThat(runs("30 2 * * *", "2027-10-30T12:00:00Z", "2027-10-31T12:00:00Z"))
                .containsExactly("2027-10-31T00:30:00Z");
    }

    @Test
    void anIntervalRunsThroughBothPasses() {
        assertThat(runs("*/15 * * * *", "2027-10-30T23:59:00Z", "2027-10-31T01:59:00Z"))
                .hasSize(8)
                .startsWith("2027-10-31T00:00:00Z")
                .endsWith("2027-10-31T01:45:00Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */20 * * * * *  | 2027-01-04T09:00:20Z
            0 0 29 2 *      | 2028-02-28T23:00:00Z
            0 6 * * MON-FRI | 2027-01-05T05:00:00Z
            0 6 * * 0       | 2027-01-10T05:00:00Z
            0 6 * * 7       | 2027-01-10T05:00:00Z
            0 6 L * ?       | 2027-01-31T05:00:00Z
            0 6 LW * *      | 2027-01-29T05:00:00Z
            0 6 * * FRI#2   | 2027-01-08T05:00:00Z
            0 6 20 * WED    | 2027-01-06T05:00:00Z
            """)
    void theUsualFormsAreUnderstood(String expression, Instant expected) {
        assertThat(new Cron(expression, PARIS).next(Instant.parse("2027-01-04T09:00:00Z")))
                .contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "* * * *",
                "60 * * * *",
                "* * * * * * *",
                "daily at two x y",
                "*/0 * * * *",
                "0 0 28W * *",
                "0 0 30W * *"
            })
    void anythingElseIsRefused(String expression) {
        assertThatThrownBy(() -> new Cron(expression, PARIS))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not a cron expression");
    }

    private static List<String> runs(String expression, String after, String before) {
        Cron cron = new Cron(expression, PARIS);
        return Stream.iterate(
                        Instant.parse(after),
                        time -> time.isBefore(Instant.parse(before)),
                        time -> cron.next(time).orElseThrow())
                .skip(1)
                .map(Instant::toString)
                .toList();
    }
}
