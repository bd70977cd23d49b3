package io.crossdock.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpreadTest {
    @Test
    void theMedianOfAnOddNumberIsTheMiddleValue() {
        assertThat(Spread.of(List.of(9.0, 1.0, 2.0), value -> value)).isEqualTo(new Spread(2, 1, 9));
    }

    @Test
    void theMedianOfAnEvenNumberLiesBetweenTheMiddleValues() {
        assertThat(Spread.of(List.of(4.0, 9.0, 1.0, 2.0), value -> value)).isEqualTo(new Spread(3, 1, 9));
    }
}
