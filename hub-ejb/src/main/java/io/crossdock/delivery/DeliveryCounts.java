package io.crossdock.delivery;

import io.crossdock.connectors.Delivered;

/** What became of a delivery's records. Each has one outcome for each plan. */
public record DeliveryCounts(
        long inserted, long updated, long unchanged, long skipped, long deleted, long disabled, long failed) {
    public static final DeliveryCounts NONE = of(Delivered.NOTHING);

    static DeliveryCounts of(Delivered delivered) {
        return new DeliveryCounts(delivered.inserted(), delivered.updated(), 0, 0, 0, 0, 0);
    }
}
