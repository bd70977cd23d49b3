package io.crossdock.items.tasks;

import io.crossdock.items.ItemTables;
import io.crossdock.items.Sides;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;

@ApplicationScoped
class FindPartitions implements Task<Find> {
    @Inject
    Sides sides;

    @Inject
    ItemTables tables;

    @Override
    public String name() {
        return "data-partition-find";
    }

    @Override
    public Class<Find> inputType() {
        return Find.class;
    }

    @Override
    public Record run(Find find, TaskRun run) {
        OutlineQuery query = find.read(run, OutlineQuery.class);
        List<ItemTables.PartitionView> found = query.tables(sides, run.caller())
                .flatMap(side -> tables.view(side).partitions().stream())
                .filter(query.context()::covers)
                .filter(partition -> query.admits(
                        Map.of("id", partition.id(), "key", partition.key(), "tableId", partition.tableId())))
                .toList();
        return find.answer(run, found.size(), found::forEach);
    }
}
