package io.crossdock.events;

import static io.crossdock.events.Status.COMPLETE;
import static io.crossdock.events.Status.COMPLETE_WITH_ERRORS;
import static io.crossdock.events.Status.DISCARDED;
import static io.crossdock.events.Status.ERROR;
import static io.crossdock.events.Status.HELD;
import static io.crossdock.events.Status.PENDING;
import static io.crossdock.events.Status.POST_PROCESSING;
import static io.crossdock.events.Status.PRE_PROCESSING;
import static io.crossdock.events.Status.PROCESSING;
import static io.crossdock.events.Status.REPROCESSED;

import java.util.Map;
import java.util.Set;

/** Every status change that an event may make. Keeping its status under another name is always allowed. */
final class Transitions {
    private static final Map<Status, Set<Status>> OF_PUBLICATIONS = Map.of(
            PRE_PROCESSING, Set.of(PROCESSING, COMPLETE, COMPLETE_WITH_ERRORS, ERROR, DISCARDED),
            PROCESSING, Set.of(COMPLETE, COMPLETE_WITH_ERRORS, ERROR, DISCARDED),
            ERROR, Set.of(DISCARDED));

    private static final Map<Status, Set<Status>> OF_DELIVERIES = Map.of(
            PENDING, Set.of(PROCESSING, COMPLETE, ERROR, DISCARDED),
            PROCESSING, Set.of(PENDING, POST_PROCESSING, HELD, COMPLETE, COMPLETE_WITH_ERRORS, ERROR, DISCARDED),
            POST_PROCESSING, Set.of(COMPLETE, COMPLETE_WITH_ERRORS),
            HELD, Set.of(PENDING, DISCARDED),
            ERROR, Set.of(COMPLETE, DISCARDED, REPROCESSED),
            COMPLETE, Set.of(REPROCESSED),
            COMPLETE_WITH_ERRORS, Set.of(REPROCESSED),
            DISCARDED, Set.of(REPROCESSED));

    private static final Map<Status, Set<Status>> OF_COLLECTIONS =
            Map.of(PENDING, Set.of(COMPLETE, COMPLETE_WITH_ERRORS, DISCARDED));

    private static final Map<Status, Set<Status>> OF_REPORTS = Map.of(ERROR, Set.of(DISCARDED));

    private static final Map<Status, Set<Status>> OF_EXECUTIONS = Map.of(
            PENDING, Set.of(PROCESSING, ERROR, DISCARDED),
            PROCESSING, Set.of(COMPLETE, ERROR, DISCARDED),
            ERROR, Set.of(PENDING, DISCARDED));

    private Transitions() {}

    static boolean allow(EventType type, Status from, Status to) {
        Map<Status, Set<Status>> allowed = switch (type) {
            case PUBLICATION -> OF_PUBLICATIONS;
            case SUBSCRIPTION -> OF_DELIVERIES;
            case COLLECTION -> OF_COLLECTIONS;
            case EXECUTION -> OF_EXECUTIONS;
            case POST_PROCESS, WAIT_TIMEOUT -> OF_REPORTS;
        };
        return from == to || allowed.getOrDefault(from, Set.of()).contains(to);
    }
}
