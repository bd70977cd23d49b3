package io.crossdock.testing;

import java.util.concurrent.Callable;

/** Spares tests the checked exceptions of I/O, SQL and JMS: any of them fails the test. */
public final class Unchecked {
    private Unchecked() {}

    public interface Action {
        void run() throws Exception;
    }

    public static <T> T get(Callable<T> work) {
        try {
            return work.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e.toString(), e);
        }
    }

    public static void run(Action work) {
        get(() -> {
            work.run();
            return true;
        });
    }
}
