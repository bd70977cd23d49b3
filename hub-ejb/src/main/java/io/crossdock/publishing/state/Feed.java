package io.crossdock.publishing.state;

import com.google.common.collect.Iterables;
import io.crossdock.publishing.store.DataSets;
import io.crossdock.records.DataSet;
import io.crossdock.records.Schema;
import java.util.List;

/**
 * The records that a delivery draws on.
 *
 * @param portions by the slice that they come from; a delta topic has only the slice 0
 */
public record Feed(List<Portion> portions, Coverage coverage) {
    public static final Feed NOTHING = new Feed(List.of(), Coverage.CHANGES);

    /** What it says about the records that it lacks. */
    public enum Coverage {
        /** Nothing. */
        CHANGES,
        /** They have left these slices. */
        SLICES,
        /** They have left the topic. */
        TOPIC
    }

    /** @param filters those that its snapshot was read with */
    public record Portion(int slice, DataSet data, List<String> filters) {}

    static Feed ofDelta(DataSet data, Coverage coverage) {
        return new Feed(List.of(new Portion(0, data, List.of())), coverage);
    }

    public boolean covers(int slice) {
        return coverage == Coverage.TOPIC
                ? slice >= 0
                : coverage == Coverage.SLICES && portions.stream().anyMatch(portion -> portion.slice() == slice);
    }

    public DataSet joined(Schema schema) {
        return DataSets.of(
                schema,
                table -> Iterables.concat(portions.stream()
                        .map(portion -> portion.data().rows(table))
                        .toList()));
    }
}
