package io.crossdock.exchange;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the suggestions that a caller may see. */
@ApplicationScoped
class SuggestionSearch {
    @Inject
    SuggestionPages pages;

    @Inject
    SentVersions sentVersions;

    Suggestion one(Parties parties, String id) {
        return byIds(parties, Texts.asId(id).stream().toList()).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("suggestion", id));
    }

    List<Suggestion> byIds(Parties parties, List<Long> ids) {
        return pages.byIds(ids).stream().filter(parties::sees).toList();
    }

    List<Suggestion> newest(Parties all, SuggestionFilter filter, long before, int limit) {
        Parties parties =
                all.only(side -> (filter.table() == null || filter.table().equals(all.tableName(side)))
                        && (filter.supplier() == null || filter.supplier().equals(side.account())));
        long after = filter.sending() == null
                ? 0
                : Math.min(id("sending", filter.sending()), Long.MAX_VALUE / Sending.SPAN - 1) * Sending.SPAN;
        long until = filter.sending() == null ? before : Math.min(before, after + Sending.SPAN);
        Set<SuggestionStatus> statuses =
                filter.status() == null ? EnumSet.allOf(SuggestionStatus.class) : Set.of(filter.status());
        // Each page has one that is wanted, except perhaps that in which the last list ended.
        Iterable<Suggestion> found = filter.item() == null
                ? Iterables.concat(Iterables.transform(
                        pages.newest(parties.sideIds(), statuses, after, until, limit + 1),
                        page -> Lists.reverse(pages.page(page))))
                : ofItem(parties, id("item", filter.item()));
        return Lists.newArrayList(Iterables.limit(
                Iterables.filter(found, one -> one.id() > after && one.id() < until && statuses.contains(one.status())),
                limit));
    }

    /** Of every supplier, by the caller's own items; oldest first. */
    List<Suggestion> openFor(Parties parties, Collection<Long> itemIds) {
        return pages.byIds(pages.openIds(itemIds, parties.only(parties::owns).sideIds()));
    }

    /** The item is the caller's as an owner, or as a supplier, or not at all. */
    private Iterable<Suggestion> ofItem(Parties parties, long item) {
        Parties own = parties.only(side -> !parties.owns(side));
        long last = sentVersions.read(LongStream.of(item)).of(item).suggestionId();
        return Iterables.concat(
                Lists.reverse(openFor(parties, List.of(item))),
                () -> Stream.iterate(
                                byIds(own, List.of(last)),
                                found -> !found.isEmpty(),
                                found -> byIds(own, List.of(found.get(0).previous())))
                        .map(found -> found.get(0))
                        .iterator());
    }

    private static long id(String what, String text) {
        return Texts.asId(text).orElseThrow(() -> Refusal.invalid(what + " must be an id"));
    }
}
