package io.crossdock.items;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Defined;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows changes to item tables, and refuses those that stored items would not survive. */
@ApplicationScoped
class ItemTableSetup {
    /** Takes the table's id. */
    private static final String OF_TABLE =
            " i join item_side s on i.id between s.id * %1$d and (s.id + 1) * %1$d - 1 where s.table_id = ?"
                    .formatted(Side.SPAN);

    @Inject
    Sql sql;

    @Inject
    Sides sides;

    @Inject
    OpenSuggestions suggestions;

    void follow(@Observes CatalogChange change) {
        if (!change.concerns(ItemTableSpec.class)) {
            return;
        }
        sides.lockTable(change.id());
        sql.numbers("select id from item_side where table_id = ? order by id for no key update", change.id());
        change.after()
                .find(ItemTableSpec.class, change.id())
                .ifPresentOrElse(table -> save(table, change), () -> remove(change));
    }

    private void save(Defined<ItemTableSpec> defined, CatalogChange change) {
        long id = defined.id();
        ItemTableSpec spec = defined.spec();
        Catalog catalog = change.after();
        boolean isNew = sql.update(
                        "insert into item_table values (?, ?, ?, '') on conflict (id) do nothing",
                        id,
                        catalog.accountId(),
                        defined.name())
                == 1;
        Optional<Side> before = isNew ? Optional.empty() : Optional.of(sides.ofOwner(id));
        List<ItemField> former = before.map(Side::table).stream()
                .flatMap(table -> Stream.concat(table.fields().stream(), table.retired().stream()))
                .toList();
        List<ItemField> fields = FieldSlots.assign(spec.fields(), former);
        List<ItemField> retired = former.stream()
                .filter(field -> !spec.fields().containsKey(field.key()))
                .map(field -> new ItemField(field.slot(), field.key(), field.type(), 0, false, false, field.options()))
                .toList();
        ItemTable table = new ItemTable(
                id,
                catalog.accountId(),
                catalog.account(),
                defined.name(),
                fields,
                retired,
                savePartitions(id, spec.partitions(), change.problems()),
                spec.quota());
        before.ifPresent(
                side -> checkFields(side, former, table, change.problems().at("fields")));
        sql.update("update item_table set layout = ? where id = ?", Json.write(table), id);
        sql.update("update item_side set screens = null where table_id = ?", id);
        share(id, catalog.account(), Map.of());
        spec.sharedWith().forEach((account, screens) -> share(id, account, screens));
    }

    private void share(long tableId, String account, Map<String, Screen> screens) {
        sql.update("""
                insert into item_side (table_id, account_id, screens) select ?, id, ? from account where key = ?
                on conflict (table_id, account_id) do update set screens = excluded.screens""", tableId, Json.write(new Sides.Screens(screens)), account);
    }

    private List<ItemTable.Partition> savePartitions(long tableId, List<String> keys, Problems problems) {
        String[] wanted = keys.toArray(String[]::new);
        sql
                .list(
                        "delete from item_partition where table_id = ? and key <> all(?) returning id, key",
                        ItemTableSetup::partition,
                        tableId,
                        wanted)
                .stream()
                .filter(gone -> sql.exists("select from item" + OF_TABLE + " and partition_id = ?", tableId, gone.id()))
                .forEach(gone -> problems.at("partitions").add("'" + gone.key() + "' still holds items"));
        sql.update(
                "insert into item_partition (table_id, key) select ?, unnest(?::text[]) on conflict do nothing",
                tableId,
                wanted);
        return sql.list(
                "select id, key from item_partition where table_id = ? order by array_position(?::text[], key)",
                ItemTableSetup::partition,
                tableId,
                wanted);
    }

    private void checkFields(Side owners, List<ItemField> former, ItemTable table, Problems problems) {
        for (ItemField old : former) {
            ItemField now = Stream.concat(table.fields().stream(), table.retired().stream())
                    .filter(field -> field.key().equals(old.key()))
                    .findFirst()
                    .orElseThrow();
            if ((now.column() != old.column() || now.slot() != old.slot()) && holdsValues(table.id(), old)) {
                problems.at(old.key())
                        .add(
                                old.isIdentifier()
                                        ? "has values, so it stays an identifier, and the first stays first; a further one can be archived"
                                        : "has values, so its type can only become text");
            } else if (now.isFirst()
                    && !old.isFirst()
                    && holdsValues(table.id(), owners.table().firstIdentifier())) {
                problems.at(now.key()).add("cannot become the first identifier of a table that has items");
            } else if (now.unique() && !old.unique() && repeats(owners, now)) {
                problems.at(now.key()).at("unique").add("several items share a value of it");
            }
        }
    }

    private boolean holdsValues(long tableId, ItemField field) {
        return sql.exists(
                        "select from item" + OF_TABLE + " and " + PackedValues.valueOf(field) + " is not null", tableId)
                || suggestions.holdValues(tableId, field);
    }

    private boolean repeats(Side side, ItemField identifier) {
        return sql.exists(
                "select from item where id > ? and id < ? and id%1$d is not null group by id%1$d having count(*) > 1"
                        .formatted(identifier.column()),
                side.base(),
                side.base() + Side.SPAN);
    }

    private void remove(CatalogChange change) {
        long id = change.id();
        if (sql.exists(
                "select from item_side where table_id = ? and case when account_id = ? then size > 0 else screens is not null end",
                id,
                change.after().accountId())) {
            change.problems().add("it has items or is shared; delete its items and end the sharing first");
        } else if (suggestions.waitForCollection(id)) {
            change.problems().add("suggestions are waiting; collect or discard them first");
        } else {
            suggestions.forget(id);
            for (long side : sql.numbers("select id from item_side where table_id = ?", id)) {
                for (String rows :
                        List.of("item where id", "item_change_page where id", "item_departure where revision")) {
                    sql.update(
                            "delete from " + rows + " between ? and ?", side * Side.SPAN, (side + 1) * Side.SPAN - 1);
                }
            }
            sql.update("delete from item_table where id = ?", id);
        }
    }

    private static ItemTable.Partition partition(ResultSet row) throws SQLException {
        return new ItemTable.Partition(row.getLong(1), row.getString(2));
    }
}
