package io.crossdock.jobs;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalogs;
import io.crossdock.events.Events;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queues of pipelines. Of a pipeline's open executions, only the one with the lowest turn runs. */
@ApplicationScoped
public class Pipelines {
    private static final int MAX_QUEUED = 10_000;
    private static final int SHOWN = 100;

    /** @param queue its first hundred, starting with the one that runs */
    public record View(String name, @Nullable String description, long length, List<ExecutionView> queue) {}

    @Inject
    Catalogs catalogs;

    @Inject
    Events events;

    @Inject
    ExecutionViews views;

    @Inject
    Sql sql;

    public List<View> list(Caller caller) {
        caller.require(Permission.INSPECT);
        return catalogs.of(caller).all(PipelineSpec.class).stream()
                .map(pipeline -> new View(
                        pipeline.name(),
                        pipeline.spec().description(),
                        length(pipeline.id()),
                        views.where(
                                caller,
                                "x.pipeline_id = ? and x.phase in " + Execution.OPEN + " order by x.turn limit ?",
                                pipeline.id(),
                                SHOWN)))
                .toList();
    }

    /** Taken under the pipeline's lock, so that turns commit in their order. */
    long nextTurn(@Nullable Long pipelineId) {
        if (pipelineId != null) {
            sql.number("select 1 from pg_advisory_xact_lock(hashtextextended('pipeline', ?))", pipelineId);
        }
        return events.nextId();
    }

    void requireRoom(long pipelineId) {
        if (length(pipelineId) >= MAX_QUEUED) {
            throw Refusal.conflict("The job's pipeline already has " + MAX_QUEUED + " executions in its queue");
        }
    }

    private long length(long pipelineId) {
        return sql.number(
                "select count(*) from execution where pipeline_id = ? and phase in " + Execution.OPEN, pipelineId);
    }
}
