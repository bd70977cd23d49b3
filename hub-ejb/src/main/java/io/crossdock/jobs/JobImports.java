package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.catalog.JobSpec;
import io.crossdock.jobs.program.Bundle;
import io.crossdock.jobs.program.ProgramCheck;
import io.crossdock.jobs.tasks.Tasks;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Imports a job: checks it, adds a version, and defines the job and its pipeline if need be. */
@ApplicationScoped
public class JobImports {
    @Inject
    Tasks tasks;

    @Inject
    Definitions definitions;

    @Inject
    Accounts accounts;

    @Inject
    Versions versions;

    @Inject
    Jobs jobs;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Audit audit;

    /**
     * @param pipeline by default the one that it has, or for a new job one named after it
     * @param shareWith accounts to add to those that it is shared with
     */
    public JobView add(Caller caller, byte[] file, @Nullable String pipeline, List<String> shareWith) {
        caller.require(Permission.ADMINISTER);
        Bundle bundle = Bundle.read(file);
        String key = ProgramCheck.checked(bundle, tasks::find).key();
        transactions.run(() -> {
            accounts.lock(caller.accountId());
            definitions.apply(caller, settings(definitions.export(caller), key, pipeline, shareWith));
            long id = sql.number(
                    "select id from definition where account_id = ? and section = 'jobs' and name = ? and not removed",
                    caller.accountId(),
                    key);
            versions.add(id, bundle, caller.name());
            audit.record(caller, Audit.Kind.JOB, "imported", key);
        });
        return jobs.get(caller, key);
    }

    private static ObjectNode settings(
            ObjectNode existing, String key, @Nullable String pipeline, List<String> shareWith) {
        ObjectNode job = existing.withObjectProperty("jobs").withObjectProperty(key);
        String queue = requireNonNullElse(pipeline, job.path("pipeline").asText(key));
        job.put("pipeline", queue);
        if (!shareWith.isEmpty()) {
            Set<String> sharers =
                    new LinkedHashSet<>(Documents.bind(job, JobSpec.class).sharedWith());
            sharers.addAll(shareWith);
            sharers.forEach(job.putArray("sharedWith")::add);
        }
        ObjectNode document = Json.MAPPER.createObjectNode();
        document.putObject("pipelines")
                .set(queue, existing.withObjectProperty("pipelines").withObjectProperty(queue));
        document.putObject("jobs").set(key, job);
        return document;
    }
}
