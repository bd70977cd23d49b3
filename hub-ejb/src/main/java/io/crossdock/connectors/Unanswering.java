package io.crossdock.connectors;

/** For targets that cannot be asked what they have, such as files and queues: the hub's memory answers for them. */
public final class Unanswering {
    private static final Receipt MISSING =
            Receipt.of(Receipt.Result.MISSING, "It was never sent before, and newItem is skip");

    private Unanswering() {}

    public static boolean skips(Layout layout, Change change) {
        return layout.plan().newItem() == Plan.NewItem.SKIP && change.kind() == Change.Kind.CREATE;
    }

    public static Receipt receipt(Layout layout, Change change) {
        return skips(layout, change) ? MISSING : Receipt.accepted(change);
    }
}
