package io.crossdock.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpoolTest {
    @Test
    void itGivesBackWhatItWasGivenAgainAndAgainAlsoPastItsMemory() {
        List<String> items = IntStream.range(0, 5_000)
                .mapToObj(i -> (i + " ").repeat(i % 500))
                .toList();
        try (Spool spool = new Spool()) {
            items.forEach(item -> spool.add(item.getBytes(UTF_8)));

            for (int pass = 0; pass < 2; pass++) {
                assertThat(Lists.newArrayList(Iterables.transform(spool, item -> new String(item, UTF_8))))
                        .isEqualTo(items);
            }
        }
    }
}
