package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.jobs.files.JobFiles;
import io.crossdock.jobs.program.Bundle;
import io.crossdock.jobs.reports.ReportPages;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.jobs.tasks.Report;
import io.crossdock.jobs.tasks.TaskFiles;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Leases;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gives a task what it needs while it runs. */
@ApplicationScoped
class StepRuns {
    private static final int PAGE_LINES = 2_000;

    @Inject
    Transactions transactions;

    @Inject
    Leases leases;

    @Inject
    Steps steps;

    @Inject
    ReportPages pages;

    @Inject
    JobFiles files;

    @Inject
    Versions versions;

    Record run(Performer.Turn turn, Caller actor, Function<TaskRun, Record> task) {
        StepRun run = new StepRun(turn, actor);
        try {
            Record output = task.apply(run);
            run.storeLines();
            return output;
        } catch (Refusal refusal) {
            run.storeLines();
            throw refusal;
        }
    }

    private final class StepRun implements TaskRun {
        private final Performer.Turn turn;
        private final Caller actor;
        private final List<LogLine> lines = new ArrayList<>();
        private ReportPages.Binding binding = ReportPages.Binding.LOOSE;

        StepRun(Performer.Turn turn, Caller actor) {
            this.turn = turn;
            this.actor = actor;
        }

        @Override
        public Caller caller() {
            return actor;
        }

        @Override
        public long executionId() {
            return turn.execution().id();
        }

        @Override
        public String idempotencyKey() {
            return "execution-" + executionId() + "-" + turn.step().number();
        }

        @Override
        public Report report() {
            return line -> {
                lines.add(line);
                if (lines.size() == PAGE_LINES) {
                    storeLines();
                }
            };
        }

        @Override
        public TaskFiles files() {
            return new StepFiles(turn.execution());
        }

        @Override
        public void confirm() {
            leases.confirm(turn.lease());
        }

        @Override
        public <T> T commit(Supplier<T> work) {
            storeLines();
            ReportPages.Binding outer = binding;
            binding = ReportPages.Binding.COMMITTED;
            try {
                return transactions.call(() -> {
                    // What a transaction logged before it lost a deadlock did not happen.
                    lines.clear();
                    T result = work.get();
                    storeLines();
                    // Last, since it locks the lease against being renewed.
                    confirm();
                    return result;
                });
            } finally {
                lines.clear();
                binding = outer;
            }
        }

        @Override
        public <T extends Record> T once(Class<T> type, Supplier<T> work) {
            int step = turn.step().number();
            return steps.memo(executionId(), step)
                    .map(memo -> Json.read(memo, type))
                    .orElseGet(() -> commit(() -> {
                        T result = work.get();
                        steps.memorise(executionId(), step, Json.write(result));
                        return result;
                    }));
        }

        void storeLines() {
            if (!lines.isEmpty()) {
                pages.add(executionId(), turn.step().number(), binding, lines);
                lines.clear();
            }
        }
    }

    /** Stored files, and the assets of the execution's own version. */
    private final class StepFiles implements TaskFiles {
        private final Execution execution;

        StepFiles(Execution execution) {
            this.execution = execution;
        }

        @Override
        public FileLink write(String name, String mediaType, TaskFiles.Content content) {
            return files.write(execution.id(), name, mediaType, content);
        }

        @Override
        public InputStream open(FileLink link) {
            return Bundle.assetOf(link.url())
                    .<InputStream>map(path -> new ByteArrayInputStream(versions.asset(execution.versionId(), path)))
                    .orElseGet(() -> files.open(files.find(link.url(), execution.id())));
        }

        @Override
        public TaskFiles.Description describe(FileLink link) {
            return Bundle.assetOf(link.url())
                    .map(path -> new TaskFiles.Description(
                            path.substring(path.lastIndexOf('/') + 1),
                            requireNonNullElse(
                                    URLConnection.guessContentTypeFromName(path), "application/octet-stream"),
                            versions.asset(execution.versionId(), path).length))
                    .orElseGet(() -> files.find(link.url(), execution.id()).description());
        }
    }
}
