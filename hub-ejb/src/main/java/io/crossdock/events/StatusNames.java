package io.crossdock.events;

import io.crossdock.accounts.Caller;
import io.crossdock.messaging.ErrorCode;
import io.crossdock.messaging.Rejection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The statuses that an account has named itself. */
public interface StatusNames {
    record Named(String name, Status behavesAs) {}

    Optional<Named> find(long accountId, String name);

    /** The step to a built-in status or to one of the caller's own, by name in any letter case. */
    default Step step(Caller caller, String name, @Nullable String message) {
        return Status.named(name)
                .map(status -> Step.by(caller.name(), status, message))
                .or(() -> find(caller.accountId(), name.strip())
                        .map(own -> new Step(own.behavesAs(), own.name(), caller.name(), message)))
                .orElseThrow(() -> new Rejection(ErrorCode.UNKNOWN_STATUS, "There is no status '" + name + "'"));
    }
}
