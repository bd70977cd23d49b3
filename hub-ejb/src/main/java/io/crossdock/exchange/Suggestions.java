package io.crossdock.exchange;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemReader;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.items.StoredItem;
import io.crossdock.items.Values;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Shows suggestions. A supplier gets back only what it sent, and what became of that. */
@ApplicationScoped
public class Suggestions {
    @Inject
    Sides sides;

    @Inject
    SuggestionSearch search;

    @Inject
    Sendings sendings;

    @Inject
    Comments comments;

    @Inject
    ItemReader items;

    /** Newest first. */
    public Page<SuggestionView> list(Caller caller, SuggestionFilter filter, Paging paging) {
        Parties parties = Parties.of(sides, caller, Permission.INSPECT);
        return paging.page(search.newest(parties, filter, paging.before(), paging.fetchSize()), Suggestion::id)
                .map(page -> views(parties, page));
    }

    public SuggestionView get(Caller caller, String id) {
        Parties parties = Parties.of(sides, caller, Permission.INSPECT);
        return views(parties, List.of(search.one(parties, id))).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("suggestion", id));
    }

    private List<SuggestionView> views(Parties parties, List<Suggestion> page) {
        Viewer viewer = new Viewer(parties, page);
        // A sending may have been purged since its suggestions were read.
        return page.stream()
                .filter(suggestion -> viewer.sent.containsKey(suggestion.sendingId()))
                .map(viewer::view)
                .toList();
    }

    /** What several views need, fetched once. */
    private final class Viewer {
        final Parties parties;
        final Map<Long, Sending> sent;
        final Map<Long, List<Comments.Comment>> said;
        final Map<Long, StoredItem> current = new HashMap<>();
        final Map<Long, List<Suggestion>> open;

        Viewer(Parties parties, List<Suggestion> page) {
            this.parties = parties;
            sent = sendings.byIds(page.stream().map(Suggestion::sendingId).collect(Collectors.toSet()));
            said = comments.of(Lists.transform(page, Suggestion::id)).stream()
                    .collect(Collectors.groupingBy(Comments.Comment::suggestionId));
            page.stream()
                    .filter(suggestion ->
                            !suggestion.was().isEmpty() && parties.owns(parties.supplier(suggestion.sideId())))
                    .collect(Collectors.groupingBy(suggestion ->
                            parties.supplier(suggestion.sideId()).table().id()))
                    .forEach((table, reviewed) -> current.putAll(
                            items.byIds(sides.ofOwner(table), Lists.transform(reviewed, Suggestion::itemId))));
            open = search.openFor(parties, current.keySet()).stream()
                    .collect(Collectors.groupingBy(Suggestion::itemId));
        }

        SuggestionView view(Suggestion suggestion) {
            Side supplier = parties.supplier(suggestion.sideId());
            boolean owns = parties.owns(supplier);
            List<ItemField> fields = supplier.table().fields();
            long itemId = owns ? suggestion.itemId() : suggestion.sourceItem();
            return new SuggestionView(
                    Long.toString(suggestion.id()),
                    suggestion.status(),
                    parties.tableName(supplier),
                    supplier.account(),
                    Long.toString(suggestion.sendingId()),
                    requireNonNull(sent.get(suggestion.sendingId())).at(),
                    supplier.table().partition(suggestion.partitionId()).key(),
                    itemId == 0 ? null : Long.toString(itemId),
                    suggestion.values().text(supplier.table().firstIdentifier()),
                    suggestion
                            .values()
                            .toJson(fields.stream()
                                    .filter(suggestion.values()::has)
                                    .toList()),
                    suggestion.fate().code(),
                    fields.stream()
                            .filter(field -> suggestion.decision(field) == Decision.DECLINED)
                            .map(ItemField::key)
                            .toList(),
                    owns
                            ? fields.stream()
                                    .filter(suggestion.was()::has)
                                    .map(field -> change(suggestion, field))
                                    .toList()
                            : null,
                    said.getOrDefault(suggestion.id(), List.of()));
        }

        private SuggestionView.FieldChange change(Suggestion suggestion, ItemField field) {
            Values now = Optional.ofNullable(current.get(suggestion.itemId()))
                    .map(StoredItem::values)
                    .orElse(Values.NONE);
            return new SuggestionView.FieldChange(
                    field.key(),
                    field.toJson(suggestion.was().get(field)),
                    field.toJson(now.get(field)),
                    field.toJson(suggestion.values().get(field)),
                    suggestion.decision(field),
                    suggestion.conflicts(field, now),
                    open.getOrDefault(suggestion.itemId(), List.of()).stream()
                            .filter(other -> other.id() != suggestion.id() && other.awaits(field))
                            .map(other -> new SuggestionView.Alternative(
                                    Long.toString(other.id()),
                                    parties.supplier(other.sideId()).account(),
                                    field.toJson(other.values().get(field))))
                            .toList());
        }
    }
}
