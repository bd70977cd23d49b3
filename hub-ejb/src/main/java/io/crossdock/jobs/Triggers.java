package io.crossdock.jobs;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.JobSpec;
import io.crossdock.catalog.Workflows;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.scheduling.ScheduledJob;
import io.crossdock.scheduling.Schedules;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Starts jobs on their schedules, and as pre- and post-processes. */
@ApplicationScoped
class Triggers implements ScheduledJob {
    static final String SCHEDULE = "job";

    @Inject
    Catalogs catalogs;

    @Inject
    Schedules schedules;

    @Inject
    Starts starts;

    @Inject
    Sql sql;

    @Override
    public String jobName() {
        return SCHEDULE;
    }

    /** A job that is slower than its schedule has one run waiting, and no more. */
    @Override
    public void due(long accountId, long definitionId) {
        Catalog catalog = catalogs.of(accountId);
        catalog.find(JobSpec.class, definitionId)
                .map(defined -> new Job(catalog, defined))
                .ifPresent(job -> {
                    if (!sql.exists(
                            "select from execution where pipeline_id = ? and job_id = ? and phase = 'QUEUED' and serves is null and caller = ?",
                            job.pipelineId(),
                            job.id(),
                            Starter.stored(starts.hub(accountId)))) {
                        starts.byHub(job, Json.MAPPER.createObjectNode(), null);
                    }
                });
    }

    void follow(@Observes CatalogChange change) {
        if (change.concerns(JobSpec.class)) {
            schedules.set(
                    change.after().accountId(),
                    change.id(),
                    this,
                    change.after()
                            .find(JobSpec.class, change.id())
                            .map(job -> job.spec().schedule())
                            .orElse(null));
        }
    }

    void called(@Observes Workflows.JobCalled called) {
        Job job = new Job(
                called.catalog(),
                called.catalog().find(JobSpec.class, called.job()).orElseThrow());
        starts.byHub(job, Json.MAPPER.valueToTree(called.call()), called.eventId());
    }
}
