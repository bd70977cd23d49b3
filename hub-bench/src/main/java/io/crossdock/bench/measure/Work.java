package io.crossdock.bench.measure;

/** Something to time. */
@FunctionalInterface
public interface Work {
    void run() throws Exception;
}
