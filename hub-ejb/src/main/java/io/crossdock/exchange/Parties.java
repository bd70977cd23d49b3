package io.crossdock.exchange;

import static java.util.Objects.requireNonNull;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Sql;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The suppliers' sides whose suggestions a caller may see: its own, and those of the tables that it owns. */
record Parties(Caller caller, Map<Long, Side> suppliers) {
    static Parties of(Sides sides, Caller caller, Permission permission) {
        return new Parties(
                caller, sides.suppliers(caller, permission).stream().collect(Collectors.toMap(Side::id, side -> side)));
    }

    Parties only(Predicate<Side> wanted) {
        return new Parties(
                caller, suppliers.values().stream().filter(wanted).collect(Collectors.toMap(Side::id, side -> side)));
    }

    long[] sideIds() {
        return Sql.array(suppliers.keySet());
    }

    boolean sees(Suggestion suggestion) {
        return suppliers.containsKey(suggestion.sideId());
    }

    Side supplier(long sideId) {
        return requireNonNull(suppliers.get(sideId));
    }

    boolean owns(Side supplier) {
        return supplier.table().ownerId() == caller.accountId();
    }

    /** As the caller names it. */
    String tableName(Side supplier) {
        return owns(supplier) ? supplier.table().key() : supplier.name();
    }
}
