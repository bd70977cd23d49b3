package io.crossdock.exchange;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.Collecting;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.operations.CollectionCounts;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects all that waits in one transaction with its report, so a crash loses nothing and applies nothing twice. */
@ApplicationScoped
class ReceiveItems implements Task<ReceiveItems.Parameters> {
    static final String NAME = "exchange-receive-items";

    /** @param table by default each of the caller's own that has one of the matching identifiers */
    record Parameters(
            @Nullable String table,
            Collecting.Exist exist,
            Collecting.Matching matching,
            boolean handleDeletedValues,
            Collecting.Missing missing) {
        Parameters {
            missing = requireNonNullElse(missing, Collecting.Missing.CREATE);
        }
    }

    @Inject
    Sides sides;

    @Inject
    Sendings sendings;

    @Inject
    Collector collector;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Class<Parameters> inputType() {
        return Parameters.class;
    }

    @Override
    public Record run(Parameters parameters, TaskRun run) {
        List<Side> tables = tables(run.caller(), parameters);
        return run.once(CollectionCounts.class, () -> {
            tables.forEach(side -> sides.lockTable(side.table().id()));
            CollectionCounts total = CollectionCounts.NONE;
            for (Side seen : tables) {
                Side side = sides.byId(seen.id());
                List<Sending> waiting = sendings.waiting(side.table().id());
                if (parameters.matching().keys().stream()
                        .anyMatch(key -> side.table().identifier(key).isPresent())) {
                    for (Sending sending : waiting) {
                        total = total.plus(collector.collect(side, sending, parameters, run));
                    }
                } else if (!waiting.isEmpty()) {
                    run.report()
                            .log(new LogLine(
                                    LogLine.Type.WARNING,
                                    "TABLE_NOT_COLLECTED",
                                    "The table has none of the matching identifiers, so its suggestions still wait",
                                    List.of(Metadata.of("tableKey", side.name()))));
                }
            }
            return total;
        });
    }

    private List<Side> tables(Caller caller, Parameters parameters) {
        List<Side> tables = (parameters.table() == null
                        ? sides.all(caller, Permission.EDIT).stream()
                        : Stream.of(sides.named(caller, Permission.EDIT, parameters.table())))
                .filter(Side::isOwners)
                .toList();
        if (tables.isEmpty()) {
            throw Refusal.invalid("Suggestions are collected into a table of your own");
        }
        for (String key : parameters.matching().keys()) {
            if (tables.stream().noneMatch(side -> side.table().identifier(key).isPresent())) {
                throw Refusal.invalid("matching: '" + key + "' is not an identifier of "
                        + (parameters.table() == null ? "any of your tables" : "the table"));
            }
        }
        return tables;
    }
}
