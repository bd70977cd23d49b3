package io.crossdock.connectors;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a target is to do. No two changes of a load concern the same keyed record. */
public interface Change {
    enum Kind {
        /** The hub has not sent it before. The target may have it all the same. */
        CREATE,
        /** An earlier create or delete went unconfirmed, so the target may or may not have it. */
        UNSURE,
        UPDATE,
        /** The row has only the fields of the target's key. */
        DELETE,
        /** The row has only the fields of the target's key and the disabling ones. */
        DISABLE
    }

    Kind kind();

    /** Tells it from the load's other writes, or its other removals, and is the same in every attempt of the delivery. */
    long place();

    /** Whether the record failed in an earlier delivery, and has been owed since. */
    boolean failedBefore();

    /** Decoded on the first call, so going over changes only to settle them is cheap. */
    Item item();

    /** The values of the target's key that it was last sent with, if they were other ones. */
    @Nullable
    List<String> formerIdentity();
}
