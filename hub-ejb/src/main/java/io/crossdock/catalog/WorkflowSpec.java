package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pre- or post-process: a job, or an outside workflow that listens on a queue and answers with a notification. */
public record WorkflowSpec(@Nullable String queue, @Nullable String job, Duration timeout) {
    public WorkflowSpec {
        timeout = requireNonNullElse(timeout, Duration.ofHours(1));
    }

    static List<Section.Reference> references(@Nullable WorkflowSpec workflow, String key) {
        return workflow == null || workflow.job() == null
                ? List.of()
                : List.of(new Section.Reference(JobSpec.class, workflow.job(), key + ".job"));
    }

    void check(Problems problems) {
        if ((queue == null) == (job == null)) {
            problems.add("needs either a queue or a job");
        } else if (queue != null && !Names.isValid(queue)) {
            problems.at("queue").add(Names.RULE);
        }
    }
}
