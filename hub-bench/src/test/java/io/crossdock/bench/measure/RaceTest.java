package io.crossdock.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
    private final List<String> order = new ArrayList<>();

    @Test
    void aFasterHubHasARatioAboveOneTakenPassByPass() throws Exception {
        Finding finding = new Race(new Effort(3, 0, 1)).against("test", side("hub", 1, 2, 4), side("peer", 3, 4, 4), 1);

        assertThat(finding.ratio()).isEqualTo(new Spread(2, 1, 3));
        assertThat(finding.figures()).extracting(Figure::value).containsExactly(50.0, 25.0);
        assertThat(order).containsExactly("hub", "peer", "hub", "peer", "hub", "peer");
    }

    @Test
    void warmingEndsWhenASideStopsGettingFasterAndDoesNotCount() throws Exception {
        Finding finding =
                new Race(new Effort(1, 9, 1)).against("test", side("hub", 8, 4, 3.9, 1), side("peer", 5, 6, 2), 1);

        assertThat(finding.ratio().median()).isEqualTo(2);
    }

    @Test
    void warmingEndsAtItsLimit() throws Exception {
        new Race(new Effort(1, 2, 1)).warm(side("hub", 8, 4, 2, 1));

        assertThat(order).hasSize(2);
    }

    @Test
    void tenTimesTheSizeMayTakeTwelveTimesAsLong() throws Exception {
        Race race = new Race(new Effort(1, 0, 1));

        assertThat(race.growth("test", side("large", 12), side("small", 1))
                        .ratio()
                        .median())
                .isEqualTo(1);
        assertThat(race.growth("test", side("large", 100), side("small", 1))
                        .ratio()
                        .median())
                .isLessThan(1);
    }

    private Side side(String name, double... seconds) {
        Iterator<Double> times = Arrays.stream(seconds).iterator();
        return new Side(name, 100, "rows", () -> {
            order.add(name);
            return new Sample(times.next(), 0, 0, 0);
        });
    }
}
