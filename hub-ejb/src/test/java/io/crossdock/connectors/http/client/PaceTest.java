package io.crossdock.connectors.http.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void callsAreSpacedEvenlyAndIdlenessSavesUpNoBurst() {
        Pace pace = new Pace(new HttpSettings.RateLimit(10, Duration.ofSeconds(1)).gap());
        long start = System.nanoTime();

        assertThat(Stream.of(0, 0, 50, 5_000, 5_000)
                        .map(millis -> pace.reserve(start + millis * 1_000_000L).toMillis()))
                .containsExactly(0L, 100L, 150L, 0L, 100L);
    }
}
