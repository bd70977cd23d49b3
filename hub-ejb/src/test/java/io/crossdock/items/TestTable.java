package io.crossdock.items;

import com.google.common.collect.Lists;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import io.crossdock.platform.TestStore;
import io.crossdock.records.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A table of the account main, with the fields of the connectors' item records. */
final class TestTable {
    static final List<ItemField> FIELDS = List.of(
            new ItemField(0, "sku", ItemType.IDENTIFIER, 1, true, false, List.of()),
            new ItemField(1, "title", ItemType.TEXT, 0, false, false, List.of()),
            new ItemField(2, "price", ItemType.NUMBER, 0, false, false, List.of()));

    final TestStore store = new TestStore();
    final Sql sql = store.bean(Sql.class);
    final Side side;

    TestTable() {
        String key = "T" + UUID.randomUUID().toString().replace("-", "");
        sql.update("insert into account (key, created_at) values ('main', now()) on conflict do nothing");
        long account = sql.number("select id from account where key = 'main'");
        long id = sql.number(
                "insert into definition (account_id, section, name, body, removed) values (?, 'itemTables', ?, '{}', false) returning id",
                account,
                key);
        ItemTable table = new ItemTable(
                id, account, "main", key, FIELDS, List.of(), List.of(new ItemTable.Partition(id, "default")), null);
        sql.update("insert into item_table values (?, ?, ?, ?)", id, account, key, Json.write(table));
        sql.update(
                "insert into item_side (table_id, account_id, screens) values (?, ?, ?)",
                id,
                account,
                Json.write(new Sides.Screens(Map.of())));
        side = store.bean(Sides.class).ofOwner(id);
    }

    ItemConnector connector() {
        return store.bean(ItemConnector.class);
    }

    ItemConnector.Settings settings() {
        return new ItemConnector.Settings(side.name(), null);
    }

    void upsert(List<Row> rows) {
        store.bean(ItemWriters.class).write(side, "test", writer -> {
            for (List<Row> batch : Lists.partition(rows, ItemWriter.BATCH)) {
                List<Values> changes = batch.stream()
                        .map(row -> Values.of(FIELDS, field -> row.value(field.slot())))
                        .toList();
                writer.drafts().expectWrites(changes);
                changes.forEach(change -> writer.upsert(null, change));
                writer.flush();
            }
            return true;
        });
    }

    List<List<String>> items() {
        List<List<String>> items = new ArrayList<>();
        store.bean(ItemReader.class)
                .each(
                        new Selection(side, null, null),
                        item -> items.add(Arrays.asList(ItemRecords.cells(FIELDS, item.values()))));
        return items;
    }
}
