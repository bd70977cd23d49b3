package io.crossdock.jobs;

import io.crossdock.accounts.Accounts;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.JobSpec;
import io.crossdock.catalog.Section;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;

@ApplicationScoped
class JobSection implements Section<JobSpec> {
    @Inject
    Accounts accounts;

    @Inject
    Clock clock;

    @Override
    public String name() {
        return "jobs";
    }

    @Override
    public int order() {
        return 34;
    }

    @Override
    public Class<JobSpec> specType() {
        return JobSpec.class;
    }

    @Override
    public List<Section.Reference> references(JobSpec spec) {
        return List.of(new Section.Reference(PipelineSpec.class, spec.pipeline(), "pipeline"));
    }

    @Override
    public void check(Defined<JobSpec> job, Catalog catalog, Problems problems) {
        job.spec().sharedWith().stream()
                .filter(account -> accounts.idOf(account).isEmpty())
                .forEach(account -> problems.at("sharedWith").add("there is no account '" + account + "'"));
        if (job.spec().schedule() != null) {
            job.spec().schedule().check(clock.instant(), problems.at("schedule"));
        }
    }
}
