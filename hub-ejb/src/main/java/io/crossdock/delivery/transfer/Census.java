package io.crossdock.delivery.transfer;

import io.crossdock.delivery.ledger.Entry;
import io.crossdock.delivery.ledger.Ledger;
import io.crossdock.delivery.ledger.LedgerView;
import io.crossdock.publishing.state.Feed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Counts what a delivery would do to one plan's target, and says if that is too alarming to do unasked. */
final class Census {
    private static final long MANY = 10;
    private static final int MAX_PERCENT_REMOVED = 20;

    private final Task task;
    private final Ledger ledger;
    private final List<String> fields;
    private final Map<Integer, Tally> slices = new TreeMap<>();

    Census(Task task, Ledger ledger) {
        this.task = task;
        this.ledger = ledger;
        this.fields = task.transfer().layout().shape().table().fieldNames();
    }

    void add(int slice, Tally more) {
        slice(slice).add(more);
    }

    void countRemoval(Entry entry) {
        if (entry.presence().isLive()) {
            slice(entry.slice()).removed++;
        }
    }

    Optional<String> alarm(LedgerView view) {
        long removed =
                slices.values().stream().mapToLong(slice -> slice.removed).sum();
        if (removed > 0 && removed >= ledger.size()) {
            return Optional.of(removal(removed, ledger.size()));
        }
        boolean whole = task.feed().coverage() != Feed.Coverage.CHANGES;
        Map<Integer, Long> sizes = whole && removed > 0 ? view.sizes() : Map.of();
        return slices.entrySet().stream()
                .flatMap(slice ->
                        alarm(slice.getKey(), slice.getValue(), sizes.getOrDefault(slice.getKey(), ledger.size()))
                                .stream())
                .findFirst();
    }

    /** What later deliveries are measured against, once this one is through. */
    Map<Integer, Ledger.Baseline> baselines() {
        Map<Integer, Ledger.Baseline> baselines = new TreeMap<>(ledger.baselines());
        String selection = task.transfer().selection();
        for (Feed.Portion portion : task.feed().portions()) {
            if (!task.feed().covers(portion.slice())) {
                baselines.putIfAbsent(portion.slice(), new Ledger.Baseline(selection, List.of(), 0, Map.of()));
                continue;
            }
            Tally counts = slice(portion.slice());
            Map<String, Long> filled = new TreeMap<>();
            // A delta topic changes between whole deliveries, so its counts would soon mislead.
            IntStream.range(0, task.topic().isFull() ? fields.size() : 0)
                    .forEach(field -> filled.put(fields.get(field), counts.filled[field]));
            baselines.put(portion.slice(), new Ledger.Baseline(selection, portion.filters(), counts.selected, filled));
        }
        return baselines;
    }

    private Optional<String> alarm(int slice, Tally counts, long size) {
        boolean emptyFeed = counts.records == 0 && task.feed().covers(slice);
        if (counts.removed > 0
                && (emptyFeed || (counts.removed > MANY && counts.removed * 100 > size * MAX_PERCENT_REMOVED))) {
            return Optional.of(removal(counts.removed, size));
        }
        Ledger.Baseline before = ledger.baselines().get(slice);
        if (before == null) {
            return Optional.empty();
        }
        boolean refiltered = task.feed().portions().stream()
                .anyMatch(portion ->
                        portion.slice() == slice && !portion.filters().equals(before.filters()));
        if (counts.removed > 0
                && (refiltered || !before.selection().equals(task.transfer().selection()))) {
            return Optional.of(removal(counts.removed, size) + ", after a change to "
                    + (refiltered ? "the publication's filter" : "what it selects or removes"));
        }
        for (int field = 0; field < fields.size() && task.feed().covers(slice); field++) {
            long gone = Math.max(0, before.records() - counts.selected);
            long emptied = Math.min(
                    counts.empty[field],
                    before.filled().getOrDefault(fields.get(field), 0L) - counts.filled[field] - gone);
            if (emptied > MANY && emptied * 2 > Math.min(before.records(), counts.selected)) {
                return Optional.of("The plan '" + task.transfer().name() + "' would empty '" + fields.get(field)
                        + "' in " + emptied + " of " + counts.selected + " records");
            }
        }
        return Optional.empty();
    }

    private String removal(long removed, long of) {
        return "The plan '" + task.transfer().name() + "' would remove " + removed + " of " + of + " records";
    }

    private Tally slice(int number) {
        return slices.computeIfAbsent(number, any -> new Tally(fields.size()));
    }
}
