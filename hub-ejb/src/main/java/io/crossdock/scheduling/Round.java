package io.crossdock.scheduling;

import io.crossdock.platform.Outages;
import java.util.function.Consumer;

/** One pass of a chore over things that have nothing to do with each other. */
public final class Round {
    private Round() {}

    /** One that fails holds up no other; the first failure is thrown at the end. An outage ends the round at once. */
    public static <T> void over(Iterable<T> things, Consumer<T> work) {
        RuntimeException first = null;
        for (T thing : things) {
            try {
                work.accept(thing);
            } catch (RuntimeException e) {
                if (Outages.isOutage(e)) {
                    throw e;
                }
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
