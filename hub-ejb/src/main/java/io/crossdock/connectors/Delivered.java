package io.crossdock.connectors;

/** What a target did with a delivery. Each record of each load counts once. */
public record Delivered(long inserted, long updated) {
    public static final Delivered NOTHING = new Delivered(0, 0);

    public Delivered plus(Delivered other) {
        return new Delivered(inserted + other.inserted, updated + other.updated);
    }
}
