package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import java.time.Duration;

/** An outside workflow, which listens on one of the account's queues and answers with a notification. */
public record WorkflowSpec(String queue, Duration timeout) {
    public WorkflowSpec {
        timeout = requireNonNullElse(timeout, Duration.ofHours(1));
    }

    void check(Problems problems) {
        if (!Names.isValid(queue)) {
            problems.at("queue").add(Names.RULE);
        }
    }
}
