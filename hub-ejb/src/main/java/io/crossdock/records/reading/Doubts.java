package io.crossdock.records.reading;

import io.crossdock.records.BadData;
import io.crossdock.records.values.ColumnReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The columns that have met an ambiguous value and wait for evidence, each with the refusal that it may end in. */
final class Doubts {
    private final Map<ColumnReader, BadData> open = new LinkedHashMap<>();

    void raise(ColumnReader column, Supplier<BadData> refusal) {
        open.computeIfAbsent(column, first -> refusal.get());
    }

    boolean isEmpty() {
        return open.isEmpty();
    }

    /** Forgets those that have their answer, and tells whether none is left. */
    boolean areResolved() {
        open.keySet().removeIf(ColumnReader::isDecided);
        return open.isEmpty();
    }

    /** No more evidence will come. */
    void settle() {
        open.keySet().forEach(ColumnReader::settle);
        if (!areResolved()) {
            throw open.values().iterator().next();
        }
    }
}
