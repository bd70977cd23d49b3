package io.crossdock.publishing.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class KeySetTest {
    @Test
    void itAgreesWithAnOrdinarySetAsItGrows() {
        Random random = new Random(11);
        KeySet keys = new KeySet(0);
        Set<List<String>> model = new HashSet<>();

        for (int i = 0; i < 50_000; i++) {
            List<String> key = List.of(Integer.toString(random.nextInt(200)), Integer.toString(random.nextInt(200)));
            assertThat(keys.contains(key)).isEqualTo(model.contains(key));
            assertThat(keys.add(key)).isEqualTo(model.add(key));
        }
    }
}
