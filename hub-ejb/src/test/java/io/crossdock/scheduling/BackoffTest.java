package io.crossdock.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackoffTest {
    private final Backoff backoff = new Backoff(Duration.ofSeconds(10), Duration.ofMinutes(1));

    @Test
    void delaysDoubleUpToTheLimit() {
        assertThat(IntStream.of(1, 2, 3, 4, 1_000_000)
                        .mapToObj(failures -> backoff.after(failures, 0).toSeconds()))
                .containsExactly(10L, 20L, 40L, 60L, 60L);
    }

    @Test
    void jitterShortensADelayByUpToAFifth() {
        assertThat(backoff.after(1, 1)).hasSeconds(8);
    }
}
