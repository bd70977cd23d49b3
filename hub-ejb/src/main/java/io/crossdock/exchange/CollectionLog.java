package io.crossdock.exchange;

import static java.util.Objects.requireNonNull;

import io.crossdock.items.BadItem;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemTable;
import io.crossdock.items.Values;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.jobs.tasks.Metadata;
import java.util.ArrayList;
import java.util.List;

/** Words the report's line for each collected suggestion. */
final class CollectionLog {
    private final ItemTable table;
    private final List<ItemField> identifiers;
    private final Metadata tableKey;
    private final Metadata screenKey;

    CollectionLog(ItemTable table, Sending sending) {
        this.table = table;
        identifiers = table.identifiers();
        tableKey = Metadata.of("tableKey", table.key());
        screenKey = Metadata.of("screenKey", sending.screen());
    }

    LogLine line(Collected collected) {
        Values sent = collected.suggestion().values();
        Metadata partitionKey = Metadata.of(
                "partitionKey", table.partition(collected.partitionId()).key());
        List<Metadata> metadata = switch (collected.outcome()) {
            case CREATED, UPDATED, UNCHANGED ->
                List.of(
                        identifiers("identifiersBeforeCollect", collected.before()),
                        identifiers("identifiersAfterCollect", collected.after()),
                        partitionKey,
                        tableKey);
            case SUGGESTED -> List.of(identifiers("identifiers", sent), partitionKey, screenKey);
            case REJECTED ->
                requireNonNull(collected.fault()).code() == BadItem.Code.ITEM_QUOTA_ERROR
                        ? List.of(
                                Metadata.of("quota", table.quota()),
                                Metadata.of("identifier", sent.get(table.firstIdentifier())),
                                partitionKey,
                                tableKey)
                        : List.of(identifiers("identifiers", sent), partitionKey, tableKey);
        };
        return new LogLine(
                collected.fault() == null ? LogLine.Type.INFO : LogLine.Type.ERROR,
                collected.code(),
                collected.message(),
                metadata);
    }

    private Metadata identifiers(String name, Values values) {
        List<Metadata> members = new ArrayList<>(identifiers.size());
        for (ItemField identifier : identifiers) {
            if (!values.text(identifier).isEmpty()) {
                members.add(Metadata.of(identifier.key(), values.get(identifier)));
            }
        }
        return Metadata.collection(name, members);
    }
}
