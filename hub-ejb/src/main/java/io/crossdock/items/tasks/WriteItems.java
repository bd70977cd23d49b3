package io.crossdock.items.tasks;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Permission;
import io.crossdock.items.BadItem;
import io.crossdock.items.ItemWriter;
import io.crossdock.items.ItemWriters;
import io.crossdock.items.Shelf;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.items.Tally;
import io.crossdock.items.Values;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.jobs.tasks.RequestBody;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Upserts items by their first identifier, on the caller's side of the table that each partition belongs to. */
@ApplicationScoped
class WriteItems implements Task<WriteItems.Parameters> {
    private static final int RESULTS_LISTED = 10_000;

    record Parameters(RequestBody request) {}

    record Written(long created, long updated, long unchanged, long rejected, Results result) {}

    /** @param json the first ten thousand */
    record Results(List<Result> json) {}

    record Result(
            @Nullable String key,
            String status,
            @Nullable Response response,
            @Nullable String error) {}

    record Response(String id) {}

    /** An operation that has been read: it has values or a fault. */
    record Step(
            long number,
            @Nullable String key,
            long sideId,
            long partitionId,
            Values values,
            Tally.@Nullable Fault fault) {}

    @Inject
    Sides sides;

    @Inject
    ItemWriters writers;

    @Inject
    Audit audit;

    @Override
    public String name() {
        return "data-item-create-or-update";
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters parameters, TaskRun run) {
        run.caller().require(Permission.EDIT);
        Map<String, Side> byPartition = new HashMap<>();
        try (Shelf<Step> steps = new Shelf<>(Step.class)) {
            Operations.read(parameters.request().open(run.files()), operation -> {
                String partitionId = Optional.ofNullable(operation.element().partitionId())
                        .or(() -> Optional.ofNullable(operation.partitionId()))
                        .orElseThrow(() ->
                                Refusal.invalid("operations[" + steps.size() + "].element.partitionId: is required"));
                Side side = byPartition.computeIfAbsent(
                        partitionId, id -> sides.ofPartition(run.caller(), Permission.EDIT, id));
                steps.add(step(steps.size() + 1, operation, side, Long.parseLong(partitionId)));
            });
            List<Side> touched = byPartition.values().stream()
                    .distinct()
                    .sorted(Comparator.comparingLong(Side::id))
                    .toList();
            return run.once(Written.class, () -> write(run, touched, steps));
        }
    }

    private static Step step(long number, Operations.Operation operation, Side side, long partitionId) {
        Map<String, JsonNode> given = new HashMap<>();
        operation.element().fields().forEach(field -> given.put(field.key(), field.data()));
        try {
            return new Step(number, operation.key(), side.id(), partitionId, side.read(given), null);
        } catch (BadItem bad) {
            return new Step(
                    number,
                    operation.key(),
                    side.id(),
                    partitionId,
                    Values.NONE,
                    new Tally.Fault(number, bad.code(), bad.getMessage()));
        }
    }

    private Written write(TaskRun run, List<Side> touched, Shelf<Step> steps) {
        Tally tally = new Tally(fault ->
                run.report().error(fault.code().name(), fault.message(), Metadata.of("operation", fault.line())));
        Map<Long, Result> results = new TreeMap<>();
        for (Side side : touched) {
            writers.write(side, run.caller().name(), writer -> {
                audit.record(run.caller(), Audit.Kind.ITEMS, "wrote", side.name(), "execution " + run.executionId());
                for (List<Step> batch : writer.batches(
                        Iterables.filter(steps, step -> step.sideId() == side.id()),
                        step -> step.values().length())) {
                    writer.drafts().expectWrites(Lists.transform(batch, Step::values));
                    for (Step step : batch) {
                        Result result = apply(writer, step, tally);
                        if (step.number() <= RESULTS_LISTED) {
                            results.put(step.number(), result);
                        }
                    }
                    writer.flush();
                }
                return true;
            });
        }
        Tally.Imported counts = tally.finish("Operation", 0, List.of());
        return new Written(
                counts.created(),
                counts.updated(),
                counts.unchanged(),
                counts.rejected(),
                new Results(List.copyOf(results.values())));
    }

    private static Result apply(ItemWriter writer, Step step, Tally tally) {
        Tally.Fault fault = step.fault();
        if (fault == null) {
            try {
                ItemWriter.Written written = writer.upsert(step.partitionId(), step.values());
                tally.count(written.result());
                return new Result(
                        step.key(), written.result().name(), new Response(Long.toString(written.itemId())), null);
            } catch (BadItem bad) {
                fault = new Tally.Fault(step.number(), bad.code(), bad.getMessage());
            }
        }
        tally.reject(fault);
        return new Result(step.key(), "REJECTED", null, fault.message());
    }
}
