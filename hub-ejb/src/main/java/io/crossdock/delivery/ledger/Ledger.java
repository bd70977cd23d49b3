package io.crossdock.delivery.ledger;

import java.util.List;
import java.util.Map;

/**
 * One plan's ledger, as it was when it was looked up.
 *
 * @param size the records that are {@link Presence#isLive live}
 * @param noted whether an attempt has left changes that its pages lack
 * @param owes whether it has any debt
 * @param baselines by slice
 */
public record Ledger(
        long id,
        long accountId,
        long size,
        Spread spread,
        boolean noted,
        boolean owes,
        Map<Integer, Baseline> baselines) {
    /**
     * How it lies in pages.
     *
     * @param bits so many of a hash's first bits choose the page
     */
    public record Spread(long entries, int bits) {
        /** Pages of 2 to 5 kB: one changed record rewrites little, and a snapshot reads few rows. */
        private static final long PER_PAGE = 50;

        private static final int MOST_BITS = 20;

        /** It grows only once its pages have doubled. */
        int bitsWith(long more) {
            if (entries + more <= (2 * PER_PAGE) << bits) {
                return bits;
            }
            return Math.min(MOST_BITS, Long.SIZE - Long.numberOfLeadingZeros((entries + more - 1) / PER_PAGE));
        }
    }

    /**
     * What the last delivery of a whole slice was like, for telling an alarming successor.
     *
     * @param filled how many records had a value, by target field
     */
    public record Baseline(String selection, List<String> filters, long records, Map<String, Long> filled) {}
}
