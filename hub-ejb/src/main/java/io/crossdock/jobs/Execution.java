package io.crossdock.jobs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.jobs.program.Progress;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * What the engine keeps beside an execution's event.
 *
 * @param versionId null for a task that runs alone, whose name is {@code name}
 */
record Execution(
        long id,
        long ownerId,
        @Nullable Long jobId,
        @Nullable Long versionId,
        Phase phase,
        @Nullable Long serves,
        String name,
        Caller caller,
        ObjectNode input,
        @Nullable Progress progress) {
    /** SQL for the phases in which it has a place in its pipeline. */
    static final String OPEN = "('QUEUED', 'RUNNING', 'WAITING')";

    enum Phase {
        QUEUED,
        RUNNING,
        WAITING,
        /** It has ended, and has yet to notify the event that it serves. */
        ANSWERING,
        ENDED
    }

    static Execution load(Sql sql, long id) {
        return sql.first("select * from execution where id = ?", Execution::of, id)
                .orElseThrow();
    }

    /** The number under which it is leased and woken. Definitions have the positive ones. */
    static long workKey(long id) {
        return -id;
    }

    boolean isLoneTask() {
        return jobId == null;
    }

    private static Execution of(ResultSet row) throws SQLException {

        String progress = row.getString("progress");
        return new Execution(
                row.getLong("id"),
                row.getLong("owner_id"),
                row.getObject("job_id", Long.class),
                row.getObject("version_id", Long.class),
                Phase.valueOf(row.getString("phase")),
                row.getObject("serves", Long.class),
                row.getString("name"),
                Starter.read(row.getLong("account_id"), row.getString("caller")),
                Json.read(row.getString("input"), ObjectNode.class),
                progress == null ? null : Json.read(progress, Progress.class));
    }
}
