package io.crossdock.exchange;

import com.google.common.collect.Lists;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What became of a supplier's items the last time that each was sent. */
@ApplicationScoped
public class LastSent {
    /** @param partly whether the owner declined some of its fields */
    public record Fate(String itemId, String suggestionId, SuggestionStatus status, boolean partly) {}

    @Inject
    Sides sides;

    @Inject
    SentVersions sentVersions;

    @Inject
    SuggestionPages pages;

    /** By the item's id. One that was never sent is missing. */
    public Map<String, Fate> of(Caller caller, String table, List<String> itemIds) {
        Side side = sides.named(caller, Permission.INSPECT, table);
        List<Long> ids = itemIds.stream().flatMap(id -> Texts.asId(id).stream()).toList();
        SentVersions.Versions versions = sentVersions.read(ids.stream().mapToLong(Long::longValue));
        return pages.byIds(Lists.transform(ids, id -> versions.of(id).suggestionId())).stream()
                .filter(suggestion -> suggestion.sideId() == side.id())
                .map(suggestion -> new Fate(
                        Long.toString(suggestion.sourceItem()),
                        Long.toString(suggestion.id()),
                        suggestion.status(),
                        side.table().fields().stream()
                                .anyMatch(field -> suggestion.decision(field) == Decision.DECLINED)))
                .collect(Collectors.toMap(Fate::itemId, fate -> fate));
    }
}
