package io.crossdock.plans;

import java.util.List;
import java.util.Optional;

/** The ids that the targets of a subscription's plans have given to records. */
public interface Counterparts {
    /** Empty if the plan has not delivered the record. Throws an {@link ExpressionFailure} if it has, without getting an id. */
    Optional<String> find(String plan, List<String> key);
}
