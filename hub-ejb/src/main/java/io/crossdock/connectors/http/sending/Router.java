package io.crossdock.connectors.http.sending;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Receipt.Result;
import io.crossdock.connectors.http.replies.Unsendable;
import io.crossdock.connectors.http.requests.Route;
import io.crossdock.connectors.http.requests.Routes;
import io.crossdock.records.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the request for a change. */
record Router(Layout layout, Routes routes) {
    boolean wantsLookup(Change change) {
        if (routes.lookup() == null) {
            return false;
        }
        boolean unknown = change.item().counterpart() == null;
        return switch (change.kind()) {
            case UNSURE -> true;
            case CREATE -> unknown;
            case UPDATE, DELETE, DISABLE -> unknown && routeOfExisting(change).needsCounterpart();
        };
    }

    Step lookup(Change change) {
        Item item = asLastSent(change, change.item());
        return pack(
                change,
                new Item(item.key(), item.row(), null, List.of()),
                requireNonNull(routes.lookup()),
                Result.UPDATED,
                null);
    }

    /** By what the hub knows. */
    Step route(Change change) {
        boolean isNew = change.kind() == Change.Kind.CREATE || change.kind() == Change.Kind.UNSURE;
        return isNew && change.item().counterpart() == null ? absent(change) : existing(change, change.item(), null);
    }

    /** By what a look-up has found. */
    Step route(Change change, Receipt found) {
        Item item = change.item();
        return switch (found.result()) {
            case UPDATED ->
                existing(change, new Item(item.key(), item.row(), found.counterpart(), item.children()), found);
            case MISSING -> absent(change);
            default -> new Step.Settled(found);
        };
    }

    /** For a record that the service does not have. */
    Step absent(Change change) {
        if (isRemoval(change)) {
            return new Step.Settled(Receipt.REMOVED);
        }
        if (layout.plan().newItem() == Plan.NewItem.SKIP) {
            return new Step.Settled(Receipt.of(Result.MISSING, "It has no counterpart, and newItem is skip"));
        }
        return pack(change, withoutCounterparts(change.item()), routes.create(), Result.INSERTED, null);
    }

    private Step existing(Change change, Item item, @Nullable Receipt found) {
        return pack(change, item, routeOfExisting(change), isRemoval(change) ? Result.REMOVED : Result.UPDATED, found);
    }

    private Route routeOfExisting(Change change) {
        return switch (change.kind()) {
            case CREATE, UNSURE, UPDATE -> routes.update();
            case DISABLE -> routes.disable();
            case DELETE -> requireNonNull(routes.delete(), "A plan that deletes has a request for it");
        };
    }

    private Step pack(Change change, Item item, Route route, Result success, @Nullable Receipt found) {
        if (route.needsCounterpart() && item.counterpart() == null) {
            return new Step.Settled(Receipt.of(Result.MISSING, "It has no counterpart, and the request needs one"));
        }
        try {
            Route.Address address = route.addressOf(success == Result.INSERTED ? item : asLastSent(change, item));
            String matchKey = route.reader() == null ? null : route.reader().keyOf(item);
            return new Step.Parcel(change, item, route, address, route.write(item), matchKey, success, found);
        } catch (Unsendable e) {
            return new Step.Settled(Receipt.of(Result.REFUSED, e.getMessage()));
        }
    }

    /** The service still knows a record by the key that it last got. */
    private Item asLastSent(Change change, Item item) {
        List<String> former = change.formerIdentity();
        if (former == null) {
            return item;
        }
        Row row = item.row();
        List<Integer> key = layout.shape().table().key();
        @Nullable String[] values = new String[row.size()];
        for (int field = 0; field < values.length; field++) {
            values[field] = key.contains(field) ? former.get(key.indexOf(field)) : row.value(field);
        }
        return new Item(item.key(), new Row(values, row.absent(), row.line()), item.counterpart(), item.children());
    }

    private static Item withoutCounterparts(Item item) {
        if (item.counterpart() == null) {
            return item;
        }
        List<List<Item>> children = item.children().stream()
                .map(table -> table.stream().map(Router::withoutCounterparts).toList())
                .toList();
        return new Item(item.key(), item.row(), null, children);
    }

    private static boolean isRemoval(Change change) {
        return change.kind() == Change.Kind.DELETE || change.kind() == Change.Kind.DISABLE;
    }
}
