package io.crossdock.exchange;

import com.google.common.collect.Lists;
import io.crossdock.items.Draft;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemWriter;
import io.crossdock.items.Values;
import io.crossdock.platform.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Carries out one verdict on suggestions of one table. */
final class ReviewBatch {

    private final ItemWriter writer;
    private final Decision decision;
    private final Verdict verdict;
    private final List<ItemField> fields;
    private final List<ItemField> chosen;
    private final Map<Long, Fate> decided = new LinkedHashMap<>();

    ReviewBatch(ItemWriter writer, Decision decision, Verdict verdict, List<Suggestion> batch) {
        this.writer = writer;
        this.decision = decision;
        this.verdict = verdict;
        fields = writer.side().fields();
        chosen = writer.side().fields(verdict.fields());
        if (decision == Decision.ACCEPTED) {
            writer.drafts().expectIds(Lists.transform(batch, Suggestion::itemId));
            writer.drafts().expectWrites(Lists.transform(batch, Suggestion::values));
        }
    }

    /** Returns whether there was anything to decide. A refusal has changed nothing. */
    boolean decide(Suggestion suggestion) {
        if (suggestion.status() != SuggestionStatus.RECEIVED) {
            throw Refusal.conflict(
                    "The suggestion is " + suggestion.status() + ", and only one that is RECEIVED is reviewed");
        }
        List<ItemField> open = chosen.stream().filter(suggestion::awaits).toList();
        if (open.isEmpty() && verdict.fields() != null) {
            return false;
        }
        if (decision == Decision.ACCEPTED) {
            apply(suggestion, open);
        }
        Values decisions = suggestion.fate().decisions().changedBy(Values.of(open, field -> decision.name()));
        SuggestionStatus status = SuggestionStatus.DECLINED;
        if (fields.stream().anyMatch(field -> suggestion.was().has(field) && !decisions.has(field))) {
            status = SuggestionStatus.RECEIVED;
        } else if (decision == Decision.ACCEPTED
                || fields.stream().anyMatch(field -> suggestion.decision(field) == Decision.ACCEPTED)) {
            status = SuggestionStatus.ACKNOWLEDGED;
        }
        decided.put(suggestion.id(), suggestion.fate().decided(status, decisions));
        return true;
    }

    /** Returns the ids of the suggestions that were decided on. */
    List<Long> store(SuggestionPages pages) {
        pages.store(decided);
        return List.copyOf(decided.keySet());
    }

    private void apply(Suggestion suggestion, List<ItemField> open) {
        Draft item = writer.drafts()
                .byId(suggestion.itemId())
                .orElseThrow(() -> Refusal.conflict("The item has been deleted since this was collected; decline it"));
        List<ItemField> conflicts = open.stream()
                .filter(field -> suggestion.conflicts(field, item.values()))
                .toList();
        if (!conflicts.isEmpty() && !verdict.overwrite()) {
            throw new Conflict(suggestion, item.values(), conflicts);
        }
        writer.update(item, item.partitionId(), item.values().differences(open, suggestion.values()), suggestion.id());
    }
}
