package io.crossdock.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import io.crossdock.connectors.Receipt;
import io.crossdock.records.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts writes into batches of bounded size in which no key repeats, and sets aside those that are sure to be refused. */
final class Batches {
    /** @param refused by their place among all writes of the batch */
    record Batch(List<Write> sound, Map<Integer, Receipt> refused) {
        /** A receipt for each write, in their order. */
        List<Receipt> complete(List<Receipt> ofSound) {
            Iterator<Receipt> others = ofSound.iterator();
            return IntStream.range(0, sound.size() + refused.size())
                    .mapToObj(place -> refused.containsKey(place) ? requireNonNull(refused.get(place)) : others.next())
                    .toList();
        }
    }

    private static final int MOST_ROWS = 5_000;
    private static final int FULL_CHARS = 1_000_000;
    /** For the quotes and commas around a value. */
    private static final int CHARS_PER_FIELD = 4;

    private final PeekingIterator<Write> writes;
    private final Binding binding;
    private final Rows rows;
    private @Nullable Batch ahead;

    Batches(Iterable<Write> writes, Binding binding, Rows rows) {
        this.writes = Iterators.peekingIterator(writes.iterator());
        this.binding = binding;
        this.rows = rows;
    }

    /** Null at the end. */
    @Nullable
    Batch next() {
        readAhead();
        Batch next = ahead;
        ahead = null;
        return next;
    }

    void readAhead() {
        if (ahead == null && writes.hasNext()) {
            ahead = read();
        }
    }

    private Batch read() {
        List<Write> sound = new ArrayList<>();
        Map<Integer, Receipt> refused = new HashMap<>();
        Set<List<String>> keys = new HashSet<>();
        long chars = 0;
        for (int place = 0; place < MOST_ROWS && writes.hasNext(); place++) {
            Row row = writes.peek().row();
            String objection = objection(row);
            if (objection != null) {
                refused.put(place, Sieve.refusal(objection));
                writes.next();
                continue;
            }
            chars += chars(row);
            boolean repeats =
                    !binding.key().isEmpty() && !keys.add(binding.table().keyOf(row));
            if (repeats || (chars > FULL_CHARS && place > 0)) {
                break;
            }
            sound.add(writes.next());
        }
        return new Batch(sound, refused);
    }

    private @Nullable String objection(Row row) {
        String general = binding.objection(row);
        return general == null ? rows.objection(row) : general;
    }

    private static long chars(Row row) {
        long chars = (long) CHARS_PER_FIELD * row.size();
        for (int field = 0; field < row.size(); field++) {
            chars += Math.max(0, row.length(field));
        }
        return chars;
    }
}
