package io.crossdock.web.console.overview;

import io.crossdock.monitoring.Traffic;
import io.crossdock.monitoring.Traffic.Slot;
import io.crossdock.platform.Json;
import io.crossdock.web.console.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The traffic as charts.js draws it: JSON arrays of the times, and then of each line's values. */
public record Charts(Traffic.Series series) {
    public String volume() {
        return Json.write(List.of(
                line(Slot::epochSecond),
                line(Slot::recordsPublished),
                line(Slot::recordsDelivered),
                line(Slot::recordsFailed)));
    }

    public String delay() {
        return Json.write(List.of(
                line(Slot::epochSecond), delays(slot -> slot.delaySum() / slot.deliveries()), delays(Slot::delayMax)));
    }

    public String total(ToLongFunction<Slot> figure) {
        return Words.number(series.total(figure));
    }

    public String meanDelay() {
        long deliveries = series.total(Slot::deliveries);
        return deliveries == 0 ? "–" : Words.duration(Duration.ofMillis(series.total(Slot::delaySum) / deliveries));
    }

    public boolean isEmpty() {
        return series.total(slot -> slot.publications() + slot.deliveries() + slot.failedDeliveries()) == 0;
    }

    private long[] line(ToLongFunction<Slot> figure) {
        return series.slots().stream().mapToLong(figure).toArray();
    }

    /** A slot without deliveries has no delay, which is not a delay of zero. */
    private List<@Nullable Long> delays(ToLongFunction<Slot> figure) {
        List<@Nullable Long> values = new ArrayList<>();
        series.slots()
                .forEach(slot -> values.add(slot.deliveries() == 0 ? null : Long.valueOf(figure.applyAsLong(slot))));
        return values;
    }
}
