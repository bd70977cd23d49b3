package io.crossdock.connectors.jdbc;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Delivery;
import java.util.ArrayList;
import java.util.List;

/**
 * A run over some of a load's changes. Passes are written, kept and settled in one order.
 *
 * @param index the load's place in its delivery
 */
record Pass(int index, Delivery.Load load, Purpose purpose) {
    enum Purpose {
        /** First, lest a new record take over the row that another is about to rename. */
        RENAME,
        WRITE,
        REMOVE
    }

    static List<Pass> of(List<Delivery.Load> loads) {
        List<Pass> passes = new ArrayList<>();
        for (int index = 0; index < loads.size(); index++) {
            passes.add(new Pass(index, loads.get(index), Purpose.RENAME));
            passes.add(new Pass(index, loads.get(index), Purpose.WRITE));
        }
        for (int index = loads.size() - 1; index >= 0; index--) {
            passes.add(new Pass(index, loads.get(index), Purpose.REMOVE));
        }
        return passes;
    }

    Iterable<Change> changes() {
        return switch (purpose) {
            case RENAME ->
                load.mayRename()
                        ? Iterables.filter(load.writes(), change -> change.formerIdentity() != null)
                        : List.of();
            case WRITE -> Iterables.filter(load.writes(), change -> change.formerIdentity() == null);
            case REMOVE -> load.removals();
        };
    }
}
