package io.crossdock.jobs.tasks;

import io.crossdock.accounts.Caller;
import java.util.function.Supplier;

/** What a task is given while it runs. It belongs to one thread. */
public interface TaskRun {
    /** The account of the task's {@code apiKey}, or else whoever started the execution. */
    Caller caller();

    /** The id of the execution's event. */
    long executionId();

    /** The same whenever this step runs again after a crash, and different for every other step. */
    String idempotencyKey();

    Report report();

    TaskFiles files();

    /** Throws if the execution has been cancelled, or another node has taken it over. */
    void confirm();

    /**
     * Does work in one transaction with the lines that it reports. Throws, and does nothing, if the execution has been
     * cancelled or another node has taken it over.
     */
    <T> T commit(Supplier<T> work);

    /** Like {@link #commit}, but a step that runs again gets the stored result. A step may call it once. */
    <T extends Record> T once(Class<T> type, Supplier<T> work);
}
