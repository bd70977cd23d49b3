package io.crossdock.items.tasks;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.items.Criteria;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemReader;
import io.crossdock.items.Selection;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.items.StoredItem;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class FindItems implements Task<Find> {
    record Query(
            Context context,
            @Nullable Criteria criteria,
            @Nullable Options options,
            @Nullable Pagination pagination) {}

    record Options(@Nullable List<String> includedFieldKeys) {}

    /** @param page from 0 */
    record Pagination(int page, int size) {
        Pagination {
            if (page < 0 || size < 1) {
                throw Refusal.invalid("needs a size of at least 1, and pages count from 0");
            }
        }
    }

    /** Fields without a value are left out. */
    record Element(
            String id,
            String partitionId,
            String tableId,
            Instant createdAt,
            Instant updatedAt,
            List<FieldValue> fields) {}

    @Inject
    Sides sides;

    @Inject
    ItemReader reader;

    @Override
    public String name() {
        return "data-item-find";
    }

    @Override
    public Class<Find> inputType() {
        return Find.class;
    }

    @Override
    public Record run(Find find, TaskRun run) {
        Query query = find.read(run, Query.class);
        Selection selection = query.context().select(sides, run.caller(), query.criteria());
        Side side = selection.side();
        List<ItemField> fields =
                side.fields(query.options() == null ? null : query.options().includedFieldKeys());
        Pagination page = requireNonNullElse(query.pagination(), new Pagination(0, Integer.MAX_VALUE));
        AtomicLong given = new AtomicLong();
        Find.Found found = find.answer(run, 0, elements -> {
            given.set(0);
            reader.each(selection, (long) page.page() * page.size(), page.size(), item -> {
                given.incrementAndGet();
                elements.accept(element(side, fields, item));
            });
        });
        return new Find.Found(query.pagination() == null ? given.get() : reader.count(selection), found.result());
    }

    private static Element element(Side side, List<ItemField> fields, StoredItem item) {
        return new Element(
                Long.toString(item.id()),
                Long.toString(item.partitionId()),
                Long.toString(side.table().id()),
                item.createdAt(),
                item.updatedAt(),
                fields.stream()
                        .filter(item.values()::has)
                        .map(field -> FieldValue.of(field, item.values()))
                        .toList());
    }
}
