package io.crossdock.delivery.ledger;

import java.util.List;
import java.util.Map;

/**
 * One plan's ledger, as it was when it was looked up.
 *
 * @param size the records that are {@link Presence#isLive live}
 * @param baselines by slice
 */
public record Ledger(long id, long accountId, long size, Map<Integer, Baseline> baselines) {
    /**
     * What the last delivery of a whole slice was like, for telling an alarming successor.
     *
     * @param filled how many records had a value, by target field
     */
    public record Baseline(String selection, List<String> filters, long records, Map<String, Long> filled) {}
}
