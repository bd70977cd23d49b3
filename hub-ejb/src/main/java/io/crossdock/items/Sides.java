package io.crossdock.items;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the side of a table that an account may use. */
@ApplicationScoped
public class Sides {
    private static final String SIDES = """
            select s.id, s.account_id, a.key, t.layout, s.screens
            from item_side s join item_table t on t.id = s.table_id join account a on a.id = s.account_id
            """;
    private static final String USABLE = SIDES + "where s.screens is not null and s.account_id = ? ";

    private static final Map<String, Screen> NO_LONGER_SHARED = Map.of("none", new Screen(List.of(), List.of()));

    /** How a side's screens are stored. */
    record Screens(Map<String, Screen> byName) {}

    @Inject
    Sql sql;

    /** A bare key names one of the caller's own tables, and {@code owner:KEY} one that is shared with it. */
    public Side named(Caller caller, Permission permission, String name) {
        caller.require(permission);
        return find(caller.accountId(), caller.account(), name).orElseThrow(() -> Refusal.notFound("item table", name));
    }

    /** The caller's own tables, and those that are shared with it. */
    public List<Side> all(Caller caller, Permission permission) {
        caller.require(permission);
        return sql.list(USABLE + "order by t.id", Sides::side, caller.accountId());
    }

    public Side ofPartition(Caller caller, Permission permission, String partitionId) {
        caller.require(permission);
        return Texts.asId(partitionId)
                .flatMap(id -> sql.first(
                        USABLE + "and t.id = (select table_id from item_partition where id = ?)",
                        Sides::side,
                        caller.accountId(),
                        id))
                .orElseThrow(() -> Refusal.notFound("partition", partitionId));
    }

    /** The suppliers' sides that the caller has to do with, shared or once shared: its own, and those of its tables. */
    public List<Side> suppliers(Caller caller, Permission permission) {
        caller.require(permission);
        return sql.list(SIDES + """
                where s.account_id <> t.account_id and s.id = any(array(
                    select id from item_side where account_id = ?
                    union all select s.id from item_side s join item_table t on t.id = s.table_id where t.account_id = ?))
                order by s.id""", Sides::side, caller.accountId(), caller.accountId());
    }

    public Side ofOwner(long tableId) {
        return sql.first(SIDES + "where t.id = ? and s.account_id = t.account_id", Sides::side, tableId)
                .orElseThrow(() -> Refusal.conflict("The item table was removed"));
    }

    /** As it is now, shared or not. */
    public Side byId(long sideId) {
        return sql.first(SIDES + "where s.id = ?", Sides::side, sideId)
                .orElseThrow(() -> Refusal.conflict("The item table was removed"));
    }

    /** Makes the sends, collections, reviews and definitions of a table take turns. Take it before any side's lock. */
    public void lockTable(long tableId) {
        sql.numbers("select id from item_table where id = ? for no key update", tableId);
    }

    Optional<Side> find(long accountId, String account, String name) {
        int colon = name.indexOf(':');
        String owner = colon < 0 ? account : name.substring(0, colon);
        String key = name.substring(colon + 1);
        return Names.isValid(owner) && Names.isValid(key)
                ? sql.first(
                        USABLE + "and t.key = ? and t.account_id = (select id from account where key = ?)",
                        Sides::side,
                        accountId,
                        key,
                        owner)
                : Optional.empty();
    }

    private static Side side(ResultSet row) throws SQLException {
        String screens = row.getString(5);
        return new Side(
                row.getLong(1),
                row.getLong(2),
                row.getString(3),
                Json.read(row.getString(4), ItemTable.class),
                screens == null
                        ? NO_LONGER_SHARED
                        : Json.read(screens, Screens.class).byName());
    }
}
