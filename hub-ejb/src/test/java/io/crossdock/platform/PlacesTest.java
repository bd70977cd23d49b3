package io.crossdock.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlacesTest {
    private final Places places = new Places(16);

    @Test
    void eachGreedyAccountGetsHalfOfWhatIsLeft() {
        assertThat(LongStream.rangeClosed(1, 6).map(this::takeAll)).containsExactly(8L, 4L, 2L, 1L, 1L, 0L);
    }

    @Test
    void aPlaceThatIsGivenBackGoesToWhoeverHasFewest() {
        LongStream.rangeClosed(1, 5).forEach(this::takeAll);

        places.giveBack(1);

        assertThat(places.take(1)).isFalse();
        assertThat(places.take(6)).isTrue();
    }

    private long takeAll(long account) {
        long taken = 0;
        while (places.take(account)) {
            taken++;
        }
        return taken;
    }
}
