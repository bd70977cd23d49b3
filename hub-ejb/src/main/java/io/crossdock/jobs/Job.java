package io.crossdock.jobs;

import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.JobSpec;

/** A job in its owner's catalog. */
public record Job(Catalog catalog, Defined<JobSpec> defined) {
    public long id() {
        return defined.id();
    }

    long pipelineId() {
        return catalog.find(PipelineSpec.class, defined.spec().pipeline())
                .orElseThrow()
                .id();
    }

    boolean isOwnedBy(Caller caller) {
        return catalog.accountId() == caller.accountId();
    }

    boolean isVisibleTo(Caller caller) {
        return isOwnedBy(caller) || defined.spec().sharedWith().contains(caller.account());
    }

    String nameFor(Caller caller) {
        return isOwnedBy(caller) ? defined.name() : catalog.account() + ":" + defined.name();
    }
}
