package io.crossdock.jobs;

import io.crossdock.jobs.program.Controls;
import io.crossdock.jobs.program.Progress;
import java.time.Instant;

/** What a step comes to. */
sealed interface Outcome {
    /** @param output JSON */
    record Done(String output, Progress next) implements Outcome {}

    record Failed(String reason) implements Outcome {}

    record Suspended(Instant until) implements Outcome {}

    /** The execution ends here. */
    record Terminated(Controls.Terminate how) implements Outcome {}
}
