package io.crossdock.bench.measure;

/** A wrong result has no speed: it ends the workload. */
public final class Check {
    private Check() {}

    public static <T> void equal(String what, T expected, T found) {
        if (!expected.equals(found)) {
            throw new IllegalStateException("Wrong result for " + what + ": expected " + expected + ", found " + found);
        }
    }
}
