package io.crossdock.jobs.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.jobs.JobView;
import io.crossdock.jobs.Jobs;
import io.crossdock.jobs.tasks.RequestBody;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the jobs that the account may run. A bare key finds only its own. */
@ApplicationScoped
class FindJobs implements Task<FindJobs.Parameters> {
    static final String NAME = "data-job-find";

    record Parameters(
            @Nullable String findMode,
            @Nullable String key,
            @Nullable RequestBody request) {}

    record Query(@Nullable Criterion criteria) {}

    /** @param field {@code key} or {@code id}, alone or as {@code {"key": …}} */
    record Criterion(Comparison type, JsonNode field, List<String> value) {
        Predicate<JobView> test() {
            return switch ((field.isObject() ? field.path("key") : field).asText()) {
                case "key" -> job -> value.contains(job.key());
                case "id" -> job -> value.contains(job.id());
                default -> throw Refusal.invalid("request.criteria.field must be key or id");
            };
        }
    }

    enum Comparison {
        EQ,
        IN
    }

    @Inject
    Jobs jobs;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters input, TaskRun run) {
        Predicate<JobView> wanted = Optional.ofNullable(input.request())
                .map(request -> request.read(run.files(), Query.class).criteria())
                .map(Criterion::test)
                .orElse(job -> true);
        return Found.of(jobs.list(run.caller()).stream()
                .filter(job -> input.key() == null || job.key().equals(input.key()))
                .filter(wanted)
                .toList());
    }
}
