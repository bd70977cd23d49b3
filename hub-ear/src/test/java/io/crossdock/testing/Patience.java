package io.crossdock.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** How long tests wait. The limits suit a busy machine, and only a failing test reaches them. */
public final class Patience {
    public static final Duration ANSWER = Duration.ofSeconds(60);
    public static final Duration BOOT = Duration.ofMinutes(6);

    private Patience() {}

    public static ConditionFactory await(String what) {
        return Awaitility.await(what)
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .atMost(ANSWER);
    }
}
