package io.crossdock.exchange;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.events.Events;
import io.crossdock.items.Criteria;
import io.crossdock.items.ItemField;
import io.crossdock.items.Selection;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Publishes a supplier's items as suggestions. The items never leave the database. */
@ApplicationScoped
class Sender {
    /** @param sendingId null if there was nothing to send */
    record Sent(long sent, @Nullable String sendingId) {}

    @Inject
    Sql sql;

    @Inject
    Sides sides;

    @Inject
    Events events;

    @Inject
    Sendings sendings;

    @Inject
    StandingRules rules;

    @Inject
    Clock clock;

    /** In an open transaction. Without a partition it sends from all. */
    Sent send(Caller caller, String table, @Nullable String partition, @Nullable Criteria criteria) {
        sides.lockTable(sides.named(caller, Permission.EDIT, table).table().id());
        Side side = sides.named(caller, Permission.EDIT, table);
        if (side.isOwners()) {
            throw Refusal.invalid("Items are sent from a table that is shared with you, named owner:KEY; '" + table
                    + "' is your own");
        }
        Selection selection = new Selection(side, partition, criteria);
        long id = events.nextId();
        Selection.planWithValues(sql);
        long size = sql.update(statement(selection), selection.arguments(id * Sending.SPAN, id, side.id()));
        if (size >= Sending.SPAN) {
            throw Refusal.tooLarge("A send is limited to 99,999,999 items");
        }
        if (size == 0) {
            return new Sent(0, null);
        }
        Sending sending = new Sending(
                id,
                side.table().id(),
                side.id(),
                events.nextId(),
                size,
                clock.instant(),
                caller.name().equals(Caller.HUB) ? caller.account() : caller.name(),
                side.screens().isEmpty()
                        ? "default"
                        : String.join(",", side.screens().keySet()),
                State.WAITING);
        rules.sent(side.table(), sendings.open(side, sending));
        return new Sent(size, Long.toString(id));
    }

    private static String statement(Selection selection) {
        return """
            with sent as (
                select i.id, i.partition_id, last.place, last.status, array[%s]::text[] as vals, row_number() over (order by i.id) as number
                from item i left join lateral (
                    select ctid as place, status, vals from suggestion where source_item = i.id order by sending_id desc limit 1) last on true
                where %s),
            superseded as (
                update suggestion s set status = 'SUPERSEDED' from sent where s.ctid = sent.place and sent.status in ('SENT', 'RECEIVED'))
            insert into suggestion (id, sending_id, side_id, source_item, partition_id, status, vals)
            select ? + number, ?, ?, id, partition_id, 'SENT', vals from sent""".formatted(values(selection.side()), selection.condition());
    }

    private static String values(Side side) {
        Set<Integer> slots = side.sendable().stream().map(ItemField::slot).collect(Collectors.toSet());
        return IntStream.rangeClosed(0, Collections.max(slots))
                .mapToObj(slot -> slots.contains(slot) ? value(slot + 1) : "null")
                .collect(Collectors.joining(", "));
    }

    /**
     * The empty text marks a value that the last suggestion had and the item no longer has. A deletion that the owner
     * has not yet settled is repeated, or superseding its suggestion would lose it.
     */
    private static String value(int index) {
        return """
            coalesce(i.vals[%1$d], case when last.vals[%1$d] <> ''
                or (last.vals[%1$d] = '' and last.status in ('SENT', 'RECEIVED', 'REJECTED')) then '' end)""".formatted(index);
    }
}
