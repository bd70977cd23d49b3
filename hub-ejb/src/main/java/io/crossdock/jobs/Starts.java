package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Callers;
import io.crossdock.accounts.Permission;
import io.crossdock.accounts.Role;
import io.crossdock.catalog.Catalogs;
import io.crossdock.events.Event;
import io.crossdock.events.EventType;
import io.crossdock.events.Events;
import io.crossdock.events.Status;
import io.crossdock.events.Step;
import io.crossdock.jobs.program.Flow;
import io.crossdock.jobs.program.Program;
import io.crossdock.jobs.program.Progress;
import io.crossdock.jobs.program.TaskSpec;
import io.crossdock.jobs.tasks.Payloads;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.jobs.tasks.Tasks;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Queues executions, in the open transaction if there is one. */
@ApplicationScoped
public class Starts {
    private static final int MAX_DEPTH = 20;

    /** @param input by the keys of the job's {@code userInputs} */
    public record Request(ObjectNode input, @Nullable String title) {
        public Request {
            input = requireNonNullElse(input, Json.MAPPER.createObjectNode());
        }
    }

    /** What led to an execution. A parent is always of the same account. */
    private record Origin(
            @Nullable Long parentId, int depth, @Nullable Long serves) {
        static final Origin NONE = new Origin(null, 0, null);
    }

    /** Without progress, it cannot run. */
    private record Work(
            @Nullable Job job,
            @Nullable Long versionId,
            String name,
            Request request,
            @Nullable Progress progress) {}

    @Inject
    Events events;

    @Inject
    Catalogs catalogs;

    @Inject
    Callers callers;

    @Inject
    Versions versions;

    @Inject
    Tasks tasks;

    @Inject
    Pipelines pipelines;

    @Inject
    Wakening wakening;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    /** Who runs what nobody asked for. */
    public Caller hub(long accountId) {
        return new Caller(accountId, catalogs.of(accountId).account(), Caller.HUB, Role.OPERATOR, null);
    }

    public long job(Caller caller, Job job, Request request) {
        return transactions.call(() -> add(caller, prepare(caller, job, request), Origin.NONE));
    }

    /** Starts a job from a task. */
    public long job(TaskRun run, Job job, Request request) {
        Origin origin = sql.first(
                        "select account_id, depth from execution where id = ?",
                        row -> new Origin(
                                row.getLong(1) == run.caller().accountId() ? run.executionId() : null,
                                row.getInt(2) + 1,
                                null),
                        run.executionId())
                .orElseThrow();
        if (origin.depth() > MAX_DEPTH) {
            throw Refusal.conflict("Jobs may start one another up to " + MAX_DEPTH + " deep");
        }
        return transactions.call(() -> add(run.caller(), prepare(run.caller(), job, request), origin));
    }

    /** Runs one task, whose input is taken as it stands. With an {@code apiKey}, see {@link #actor}. */
    public long task(Caller caller, String name, JsonNode input, @Nullable Event parent) {
        caller.require(Permission.OPERATE);
        tasks.named(name);
        ObjectNode parameters =
                Documents.bind(input, ObjectNode.class).deepCopy().without(TaskSpec.API_KEY);
        Work work = new Work(null, null, name, new Request(parameters, null), new Flow(Program.of(name)).start());
        Long parentId = parent != null && parent.accountId() == caller.accountId() ? Long.valueOf(parent.id()) : null;
        return transactions.call(() -> add(caller, work, new Origin(parentId, 0, null)));
    }

    /** Whose execution a lone task is: that of its {@code apiKey}, if it has one. */
    public Caller actor(Caller caller, JsonNode input) {
        return input.has(TaskSpec.API_KEY)
                ? holderOf(input.get(TaskSpec.API_KEY).asText())
                : caller;
    }

    Caller holderOf(String apiKey) {
        try {
            return callers.byApiKey(apiKey);
        } catch (Refusal unknown) {
            throw Refusal.invalid("apiKey is not a valid API key");
        }
    }

    /** Nobody is there to be refused, so a job that cannot start leaves a failed execution. */
    void byHub(Job job, ObjectNode more, @Nullable Long serves) {
        Caller caller = hub(job.catalog().accountId());
        ObjectNode input = Json.MAPPER
                .createObjectNode()
                .<ObjectNode>setAll(job.defined().spec().input())
                .setAll(more);
        Request request = new Request(input, null);
        Origin origin = new Origin(serves, 0, serves);
        try {
            add(caller, prepare(caller, job, request), origin);
        } catch (Refusal refusal) {
            long id = add(caller, new Work(job, null, job.nameFor(caller), request, null), origin);
            events.move(events.find(id).orElseThrow(), Step.byHub(Status.ERROR, refusal.getMessage()));
        }
    }

    private Work prepare(Caller caller, Job job, Request request) {
        caller.require(Permission.OPERATE);
        String name = job.nameFor(caller);
        long versionId = versions.latest(job.id())
                .orElseThrow(() -> Refusal.conflict("The job '" + name + "' is defined, but has not been imported"))
                .id();
        Program program = versions.program(versionId);
        Request accepted = new Request(program.accept(request.input()), request.title());
        pipelines.requireRoom(job.pipelineId());
        return new Work(job, versionId, name, accepted, new Flow(program).start());
    }

    private long add(Caller caller, Work work, Origin origin) {
        String input = Payloads.write(work.request().input(), "The input");
        Job job = work.job();
        Long pipelineId = job == null ? null : Long.valueOf(job.pipelineId());
        long turn = pipelines.nextTurn(pipelineId);
        Step first = Step.by(caller.name(), Status.PENDING, null);
        Event event =
                new Event(turn, EventType.EXECUTION, Event.Owner.account(caller.accountId()), first, clock.instant());
        event.addAttributes(Json.MAPPER.createObjectNode().put("name", work.name()));
        Optional.ofNullable(origin.parentId()).ifPresent(event::descendFrom);
        events.add(event, first);
        audit.record(caller, Audit.Kind.JOB, "started", work.name(), "execution " + event.id());
        events.flush();
        sql.update(
                """
                insert into execution (id, account_id, owner_id, job_id, version_id, pipeline_id, turn, depth, phase, serves, name, title, caller, input, progress)
                values (?, ?, ?, ?, ?, ?, ?, ?, 'QUEUED', ?, ?, ?, ?, ?, ?)""",
                event.id(),
                caller.accountId(),
                job == null ? caller.accountId() : job.catalog().accountId(),
                job == null ? null : job.id(),
                work.versionId(),
                pipelineId,
                turn,
                origin.depth(),
                origin.serves(),
                work.name(),
                Optional.ofNullable(work.request().title()).map(Texts::storable).orElse(null),
                Starter.stored(caller),
                input,
                work.progress() == null ? null : Json.write(work.progress()));
        wakening.wake(event.id());
        return event.id();
    }
}
