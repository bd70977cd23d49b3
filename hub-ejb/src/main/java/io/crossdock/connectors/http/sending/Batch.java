package io.crossdock.connectors.http.sending;

import io.crossdock.connectors.http.sending.Step.Parcel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Consecutive records that go in one request. */
final class Batch {
    private static final int FULL_BYTES = 8 << 20;

    private final List<Parcel> parcels = new ArrayList<>();
    private final Set<String> matchKeys = new HashSet<>();
    private long bytes;

    /** Adds a record, unless it needs another request or could not be told from one that is here. */
    boolean offer(Parcel parcel) {
        boolean fits = (parcels.isEmpty()
                        || parcels.get(0).route().purpose() == parcel.route().purpose())
                && (parcel.matchKey() == null || matchKeys.add(parcel.matchKey()));
        if (fits) {
            parcels.add(parcel);
            bytes += parcel.content().length;
        }
        return fits;
    }

    boolean isFull() {
        return bytes >= FULL_BYTES || parcels.size() >= parcels.get(0).route().batchSize();
    }

    List<Parcel> parcels() {
        return parcels;
    }
}
