package io.crossdock.operations;

/** What became of a supplier's suggestions when they were collected. Each has one outcome. */
public record CollectionCounts(
        long created, long updated, long unchanged, long suggested, long rejected, long superseded) {
    public static final CollectionCounts NONE = new CollectionCounts(0, 0, 0, 0, 0, 0);

    public CollectionCounts plus(CollectionCounts more) {
        return new CollectionCounts(
                created + more.created,
                updated + more.updated,
                unchanged + more.unchanged,
                suggested + more.suggested,
                rejected + more.rejected,
                superseded + more.superseded);
    }
}
