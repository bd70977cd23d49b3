package io.crossdock.bench.measure;

/** How much a run does: its timed passes, the most passes of a warm-up, and the factor on every size. */
public record Effort(int passes, int warmUps, double size) {
    private static final int LARGEST_SIZE = 10;

    public Effort {
        if (passes < 1) {
            throw new IllegalArgumentException("--passes must be at least 1");
        }
        if (warmUps < 0) {
            throw new IllegalArgumentException("--warm-ups must not be negative");
        }
        if (!(size > 0 && size <= LARGEST_SIZE)) {
            throw new IllegalArgumentException("--size must be above 0 and at most " + LARGEST_SIZE);
        }
    }

    public int scaled(int count) {
        return (int) Math.max(1, Math.round(count * size));
    }
}
