package io.crossdock.monitoring;

import java.time.Duration;

/** The rules that every account has. No monitor can be named like one, since names have no colon. */
final class BuiltIn {
    static final String PREFIX = "hub:";
    static final String ERROR = PREFIX + "error";
    static final String HELD = PREFIX + "held";
    static final String BLOCKED = PREFIX + "blocked";
    static final String RETRYING = PREFIX + "retrying";
    static final Duration LONG_RETRY = Duration.ofMinutes(5);

    private BuiltIn() {}
}
