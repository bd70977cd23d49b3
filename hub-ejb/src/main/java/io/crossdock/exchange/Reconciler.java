package io.crossdock.exchange;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.crossdock.items.BadItem;
import io.crossdock.items.Collecting;
import io.crossdock.items.Draft;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemTable;
import io.crossdock.items.ItemWriter;
import io.crossdock.items.Side;
import io.crossdock.items.Values;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what each suggestion of one sending does to the owner's items, and does it. */
final class Reconciler {
    private final ItemWriter writer;
    private final ReceiveItems.Parameters rule;
    private final ItemTable table;
    private final List<ItemField> matching;
    private final List<ItemField> writable;
    /** The sender reads the reasons for rejections, so they name no field that is hidden from it. */
    private final List<ItemField> known;

    private final List<String> sendableKeys;

    /** The numbers of the owner's items that this sending has spoken for. */
    private final BitSet claimed = new BitSet();

    Reconciler(ItemWriter writer, Side supplier, ReceiveItems.Parameters rule) {
        this.writer = writer;
        this.rule = rule;
        table = writer.side().table();
        matching = rule.matching().keys().stream()
                .flatMap(key -> table.identifier(key).stream())
                .toList();
        writable = writer.side().sendable();
        known = supplier.fields();
        sendableKeys = matching.stream()
                .filter(supplier.sendable()::contains)
                .map(ItemField::key)
                .toList();
    }

    /** Reads what the batch will ask for: each identifier for those that the ones before it left unmatched. */
    void expect(List<Suggestion> batch) {
        List<Values> all = Lists.transform(batch, Suggestion::values);
        List<Values> unmatched = all;
        for (ItemField identifier : matching) {
            writer.drafts().expect(identifier, unmatched);
            unmatched = unmatched.stream()
                    .filter(values -> !writer.drafts().isHeld(identifier, values.text(identifier)))
                    .toList();
        }
        writer.drafts().expectWrites(all);
    }

    Collected reconcile(Suggestion suggestion) {
        Values change = Values.of(
                writable,
                field -> rule.handleDeletedValues()
                                || !suggestion.values().text(field).isEmpty()
                        ? suggestion.values().get(field)
                        : null);
        try {
            Draft match = match(suggestion.values());
            Collected collected = match == null ? create(suggestion, change) : update(suggestion, match, change);
            claimed.set(Side.numberOf(requireNonNull(collected.itemId())));
            return collected;
        } catch (BadItem bad) {
            return Collected.rejected(suggestion, bad);
        }
    }

    private boolean hasClaimed(long itemId) {
        return claimed.get(Side.numberOf(itemId));
    }

    private @Nullable Draft match(Values sent) {
        boolean tried = false;
        for (ItemField identifier : matching) {
            if (identifier.archived()) {
                throw new BadItem(
                        BadItem.Code.IDENTIFIER_IS_ARCHIVED,
                        "Items are matched by " + (known.contains(identifier) ? identifier.key() : "an identifier")
                                + ", which is archived");
            }
            String value = sent.text(identifier);
            Draft match = value.isEmpty()
                    ? null
                    : writer.drafts().match(identifier, value).orElse(null);
            if (match != null && hasClaimed(match.id())) {
                throw new BadItem(
                        BadItem.Code.IDENTIFIER_ALREADY_EXISTS,
                        "An earlier item of the same send already stands for the item with " + identifier.key() + " '"
                                + value + "'");
            }
            if (match != null) {
                return match;
            }
            tried |= !value.isEmpty();
        }
        if (tried) {
            return null;
        }
        throw !sendableKeys.isEmpty()
                ? new BadItem(
                        BadItem.Code.IDENTIFIER_NOT_FOUND,
                        "Items are matched by " + String.join(" or ", sendableKeys)
                                + ", and this one has no such value")
                : new BadItem(
                        BadItem.Code.NO_MATCHING_OPTIONS_RECEIVED,
                        "Items are matched by identifiers that the sender's screens do not send");
    }

    private Collected create(Suggestion suggestion, Values change) {
        if (rule.missing() == Collecting.Missing.REJECT) {
            throw new BadItem(BadItem.Code.NO_ITEM_MATCHES, "No item matches, and this collection creates none");
        }
        Draft created = writer.create(table.partition(suggestion.partitionId()).id(), change, suggestion.id());
        return new Collected(
                suggestion,
                Collected.Outcome.CREATED,
                created.id(),
                created.partitionId(),
                Values.NONE,
                created.values(),
                Values.NONE,
                null);
    }

    private Collected update(Suggestion suggestion, Draft item, Values change) {
        Values before = item.values();
        Values differences = before.differences(writable, change);
        Collected.Outcome outcome = Collected.Outcome.UNCHANGED;
        Values was = Values.NONE;
        if (!differences.isEmpty() && rule.exist() == Collecting.Exist.UPDATE) {
            writer.update(item, item.partitionId(), differences, suggestion.id());
            outcome = Collected.Outcome.UPDATED;
        } else if (!differences.isEmpty()) {
            writer.check(item, differences);
            outcome = Collected.Outcome.SUGGESTED;
            was = before.undoing(differences);
        }
        return new Collected(suggestion, outcome, item.id(), item.partitionId(), before, item.values(), was, null);
    }
}
