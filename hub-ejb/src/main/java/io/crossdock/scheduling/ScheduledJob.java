package io.crossdock.scheduling;

/** What a kind of definition does when its cron time comes. */
public interface ScheduledJob {
    /** Stored with each schedule. */
    String jobName();

    /** Called in the transaction that moves the schedule on, so it only notes that there is work. */
    void due(long accountId, long definitionId);
}
