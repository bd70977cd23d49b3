package io.crossdock.jobs.tasks;

import java.util.Set;

/**
 * One kind of step in a job, found through CDI by its name. It runs outside any transaction. After a crash it runs
 * again from its start, so it must be safe to repeat; {@link TaskRun#commit} and {@link TaskRun#once} help with that.
 *
 * @param <I> the record that its {@code inputParameters} bind to; what does not bind fails the task before it runs
 */
public interface Task<I extends Record> {
    String name();

    Class<I> inputType();

    /** The parameters that hold code. No reference is resolved in them, so that no input can become code. */
    default Set<String> codeParameters() {
        return Set.of();
    }

    /** Returns the task's output, or a {@link Suspension}. A {@link Refusal} fails the task, with its message as the reason. */
    Record run(I input, TaskRun run);
}
