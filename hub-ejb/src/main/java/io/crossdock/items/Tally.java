package io.crossdock.items;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.crossdock.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Counts what becomes of the items of an import. */
public final class Tally {
    private static final int FAULTS_LISTED = 100;

    /** @param line where the item stood in its file or request, from 1 */
    public record Fault(long line, BadItem.Code code, String message) {}

    /** @param errors the first hundred */
    public record Imported(
            long created,
            long updated,
            long unchanged,
            long filtered,
            long rejected,
            List<Fault> errors,
            List<String> ignoredColumns) {}

    private final Consumer<Fault> faults;
    private final Multiset<ItemWriter.Result> results = EnumMultiset.create(ItemWriter.Result.class);
    private final List<Fault> listed = new ArrayList<>();
    private long rejected;

    /** @param faults is told of every one */
    public Tally(Consumer<Fault> faults) {
        this.faults = faults;
    }

    public void count(ItemWriter.Result result) {
        results.add(result);
    }

    public void reject(Fault fault) {
        if (rejected++ < FAULTS_LISTED) {
            listed.add(fault);
        }
        faults.accept(fault);
    }

    /** Input without one good item is a wrong input, and is refused as a whole. */
    public Imported finish(String place, long filtered, List<String> ignoredColumns) {
        Imported imported = new Imported(
                results.count(ItemWriter.Result.CREATED),
                results.count(ItemWriter.Result.UPDATED),
                results.count(ItemWriter.Result.UNCHANGED),
                filtered,
                rejected,
                List.copyOf(listed),
                ignoredColumns);
        if (results.isEmpty() && rejected > 0) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "No item could be taken. " + place + " " + listed.get(0).line() + ": "
                            + listed.get(0).message()) {
                @Override
                public Record details() {
                    return imported;
                }
            };
        }
        return imported;
    }
}
