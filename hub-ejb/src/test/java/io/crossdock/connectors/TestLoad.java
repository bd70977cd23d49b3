package io.crossdock.connectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A load that keeps what the target settles, in that order. */
public record TestLoad(Layout layout, Iterable<Change> writes, Iterable<Change> removals, List<Settled> settled)
        implements Delivery.Load {
    public record Settled(Change change, Receipt receipt) {}

    public TestLoad(Layout layout, Iterable<Change> writes, Iterable<Change> removals) {
        this(layout, writes, removals, new ArrayList<>());
    }

    /** Sorts the changes into writes and removals. */
    public static TestLoad of(Layout layout, Change... changes) {
        Map<Boolean, List<Change>> removing = Stream.of(changes)
                .collect(Collectors.partitioningBy(
                        change -> change.kind() == Change.Kind.DELETE || change.kind() == Change.Kind.DISABLE));
        return new TestLoad(layout, removing.get(false), removing.get(true));
    }

    /** Changes to items. */
    public static TestLoad of(Plan plan, Change... changes) {
        return of(Fixtures.layout(plan), changes);
    }

    /** The same changes, for another attempt. */
    public TestLoad again() {
        return new TestLoad(layout, writes, removals);
    }

    @Override
    public void settle(Change change, Receipt receipt) {
        settled.add(new Settled(change, receipt));
    }

    public List<Receipt> receipts() {
        return settled.stream().map(Settled::receipt).toList();
    }

    /** Fails unless that record was settled exactly once. */
    public Receipt receipt(String... key) {
        List<Settled> found = settled.stream()
                .filter(one -> one.change().item().key().equals(List.of(key)))
                .toList();
        if (found.size() != 1) {
            throw new AssertionError(List.of(key) + " was settled " + found.size() + " times");
        }
        return found.get(0).receipt();
    }

    /** Such as "K1 INSERTED", sorted. */
    public List<String> results() {
        return settled.stream()
                .map(one -> String.join("/", one.change().item().key()) + " "
                        + one.receipt().result())
                .sorted()
                .toList();
    }
}
