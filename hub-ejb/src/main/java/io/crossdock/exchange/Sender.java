package io.crossdock.exchange;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.events.Events;
import io.crossdock.items.Criteria;
import io.crossdock.items.ItemReader;
import io.crossdock.items.Selection;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Publishes a supplier's items as suggestions. */
@ApplicationScoped
class Sender {
    /** @param sendingId null if there was nothing to send */
    record Sent(long sent, @Nullable String sendingId) {}

    @Inject
    Sides sides;

    @Inject
    ItemReader items;

    @Inject
    SuggestionPages pages;

    @Inject
    SentVersions sentVersions;

    @Inject
    Events events;

    @Inject
    Sendings sendings;

    @Inject
    StandingRules rules;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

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
        SendBatches batches = new SendBatches(pages, sentVersions, side, id);
        items.each(selection, batches::add);
        long size = batches.finish();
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
        audit.record(caller, Audit.Kind.ITEMS, "sent", side.name(), "items: " + size + ", event " + id);
        return new Sent(size, Long.toString(id));
    }
}
