package io.crossdock.publishing.store;

import io.crossdock.records.Table;
import java.util.List;

/** The parts of a publication, in order. Once it is sealed on the event, it never changes. */
public record Manifest(List<Part> parts) {
    /** Every row that was read is filtered, invalid or stored. */
    public record Counts(long read, long filtered, long invalid, long stored) {
        public static final Counts NONE = new Counts(0, 0, 0, 0);
    }

    /** Only what the publisher sent. */
    public Manifest withoutCarried() {
        return new Manifest(
                parts.stream().filter(part -> part.number() != Part.CARRIED).toList());
    }

    public Counts counts() {
        List<Part> own = withoutCarried().parts();
        long filtered = own.stream().mapToLong(Part::filtered).sum();
        long invalid = own.stream().mapToLong(Part::invalid).sum();
        long stored = own.stream().mapToLong(Part::stored).sum();
        return new Counts(filtered + invalid + stored, filtered, invalid, stored);
    }

    public long records(Table table) {
        return parts.stream().mapToLong(part -> part.records(table.name())).sum();
    }

    public boolean covers(Table table) {
        return parts.stream().anyMatch(part -> part.tables().containsKey(table.name()));
    }

    /** Whether every record of the table has every field. */
    public boolean isWhole(Table table) {
        return parts.stream().noneMatch(part -> part.partial().contains(table.name()));
    }

    /** Whether it is known, without reading them, that no key of the table comes twice. */
    public boolean hasDistinctKeys(Table table) {
        List<Part> holding =
                parts.stream().filter(part -> part.records(table.name()) > 0).toList();
        return holding.size() < 2
                && holding.stream().noneMatch(part -> part.repeating().contains(table.name()));
    }

    public List<String> filters() {
        return parts.stream()
                .flatMap(part -> part.filters().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> ignoredColumns() {
        return parts.stream()
                .flatMap(part -> part.ignoredColumns().stream())
                .distinct()
                .toList();
    }
}
