package io.crossdock.exchange;

import io.crossdock.items.ItemContent;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemWriter;
import io.crossdock.items.Side;
import io.crossdock.items.Values;
import io.crossdock.platform.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a supplier's items into the suggestions of one sending, a batch at a time. */
final class SendBatches {
    /** Past this, a batch ends with its page. */
    private static final int MOST_CHARACTERS = 1_000_000;

    private final SuggestionPages pages;
    private final SentVersions sentVersions;
    private final Side side;
    private final List<ItemField> fields;
    private final long base;
    private final List<ItemContent> batch = new ArrayList<>();
    private long size;
    private long characters;

    SendBatches(SuggestionPages pages, SentVersions sentVersions, Side side, long sendingId) {
        this.pages = pages;
        this.sentVersions = sentVersions;
        this.side = side;
        fields = side.sendable();
        base = sendingId * Sending.SPAN;
    }

    void add(ItemContent item) {
        batch.add(item);
        characters += item.values().length();
        if (batch.size() % SuggestionPages.SIZE == 0
                && (batch.size() >= ItemWriter.BATCH || characters > MOST_CHARACTERS)) {
            flush();
        }
    }

    /** Returns how many were sent. */
    long finish() {
        if (!batch.isEmpty()) {
            flush();
        }
        return size;
    }

    private void flush() {
        if (size + batch.size() >= Sending.SPAN) {
            throw Refusal.tooLarge("A send is limited to 99,999,999 items");
        }
        SentVersions.Versions versions = sentVersions.read(batch.stream().mapToLong(ItemContent::id));
        Set<Long> unsettled = supersede(versions);
        List<Suggestion> suggestions = new ArrayList<>(batch.size());
        for (ItemContent item : batch) {
            SentVersions.Version last = versions.of(item.id());
            SentVersions.Version now = new SentVersions.Version(base + ++size, new BitSet(), new BitSet());
            Values values = Values.of(fields, field -> {
                int slot = field.slot();
                if (item.values().has(field)) {
                    now.filled().set(slot);
                } else if (last.filled().get(slot)
                        || (last.deleted().get(slot) && unsettled.contains(last.suggestionId()))) {
                    now.deleted().set(slot);
                    return "";
                }
                return item.values().get(field);
            });
            versions.set(item.id(), now);
            suggestions.add(new Suggestion(
                    now.suggestionId(),
                    side.id(),
                    item.id(),
                    item.partitionId(),
                    last.suggestionId(),
                    values,
                    Fate.SENT));
        }
        pages.add(suggestions);
        sentVersions.store(side.id(), versions);
        batch.clear();
        characters = 0;
    }

    /**
     * Supersedes what is open of these items, and returns the suggestions that the owner never settled. Their deletions
     * are repeated, or they would be lost.
     */
    private Set<Long> supersede(SentVersions.Versions versions) {
        Set<Long> unsettled = new HashSet<>();
        pages.change(
                batch.stream()
                        .map(item -> versions.of(item.id()).suggestionId())
                        .filter(id -> id != 0)
                        .toList(),
                (id, fate) -> {
                    if (fate.isOpen()
                            || fate.status() == SuggestionStatus.REJECTED
                            || fate.status() == SuggestionStatus.SUPERSEDED) {
                        unsettled.add(id);
                    }
                    return fate.superseded();
                });
        return unsettled;
    }
}
