package io.crossdock.connectors.jdbc;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far an incremental query has got. A row can appear after one with a higher value, so the highest value read is
 * not the place to go on from. Rows are read again from a floor that rises to a value only once no row at or below it
 * can still appear, and those published already are known by their hashes.
 *
 * @param floor null at the start
 * @param marks the values that the floor may rise to, oldest first
 * @param published the hashes of the rows above the floor that were published
 */
record Watermark(@Nullable String floor, List<Mark> marks, List<Long> published) {
    static final Watermark START = new Watermark(null, List.of(), List.of());

    private static final int MOST_MARKS = 20;

    /**
     * The highest value at a moment.
     *
     * @param transactions those open just after, which alone could have drawn a lower value and not yet committed it
     */
    record Mark(String value, Instant at, List<String> transactions) {}

    Watermark with(Mark mark) {
        if (!marks.isEmpty() && marks.get(marks.size() - 1).value().equals(mark.value())) {
            return this;
        }
        // A later mark stands in for an earlier one; it only takes longer to settle.
        List<Mark> kept = Stream.concat(marks.stream().limit(MOST_MARKS - 1), Stream.of(mark))
                .toList();
        return new Watermark(floor, kept, published);
    }

    /** Raises the floor over each mark from before this time whose transactions have all ended. */
    Watermark settled(Instant before, List<String> openTransactions) {
        int settled = (int) marks.stream()
                .takeWhile(mark ->
                        !mark.at().isAfter(before) && Collections.disjoint(mark.transactions(), openTransactions))
                .count();
        return settled == 0
                ? this
                : new Watermark(marks.get(settled - 1).value(), marks.subList(settled, marks.size()), published);
    }

    Watermark withPublished(List<Long> hashes) {
        return new Watermark(floor, marks, hashes);
    }
}
