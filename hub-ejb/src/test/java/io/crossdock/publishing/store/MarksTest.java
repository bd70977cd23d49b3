package io.crossdock.publishing.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MarksTest {
    @Test
    void oneRepeatAmongManyChunksIsFoundAndNoneWhereThereIsNone() {
        Random random = new Random(5);
        for (int round = 0; round < 50; round++) {
            long[] first = random.longs(1 + random.nextInt(4_096)).toArray();
            long[] second = random.longs(1 + random.nextInt(4_096)).toArray();
            assertThat(Marks.allDiffer(List.of(marks(first), marks(second)))).isTrue();

            second[random.nextInt(second.length)] = first[random.nextInt(first.length)];
            assertThat(Marks.allDiffer(List.of(marks(first), marks(second)))).isFalse();
        }
    }

    private static Marks marks(long[] hashes) {
        return new Marks(hashes, hashes.length);
    }
}
