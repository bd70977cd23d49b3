package io.crossdock.exchange;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.items.Pages;
import io.crossdock.items.Values;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stores suggestions a page at a time. Whoever changes them has locked their table. */
@ApplicationScoped
class SuggestionPages {
    static final int SIZE = 250;

    private record Fates(long id, long sideId, List<Fate> fates) {}

    private record Open(long itemId, long suggestionId, long sideId) {}

    @Inject
    Sql sql;

    /** The id of the page that holds a suggestion. */
    static long pageOf(long suggestionId) {
        return (suggestionId - 1) / SIZE * SIZE;
    }

    /** They have consecutive ids, and the first starts a page. */
    void add(List<Suggestion> suggestions) {
        for (List<Suggestion> page : Lists.partition(suggestions, SIZE)) {
            Suggestion first = page.get(0);
            sql.update(
                    "insert into suggestion_page values (?, ?, ?, ?, ?, ?)",
                    pageOf(first.id()),
                    first.sendingId(),
                    first.sideId(),
                    SuggestionStatus.SENT.bit(),
                    Pages.write(page, (suggestion, bytes) -> {
                        bytes.writeNumber(suggestion.sourceItem());
                        bytes.writeNumber(suggestion.partitionId());
                        bytes.writeNumber(suggestion.previous());
                        suggestion.values().writeTo(bytes);
                    }),
                    Pages.write(Lists.transform(page, Suggestion::fate), Fate::writeTo));
        }
    }

    /** Oldest first; none if there is no such page. */
    List<Suggestion> page(long id) {
        return sql.first(
                        "select id, side_id, fates, sent from suggestion_page where id = ?",
                        SuggestionPages::suggestions,
                        id)
                .orElse(List.of());
    }

    /** Reads each page as it is reached. */
    Iterable<Suggestion> read(List<Long> pageIds) {
        return Iterables.concat(Iterables.transform(pageIds, this::page));
    }

    /** Those that exist, oldest first. */
    List<Suggestion> byIds(Collection<Long> ids) {
        Set<Long> wanted = Set.copyOf(ids);
        List<Long> pageIds =
                ids.stream().map(SuggestionPages::pageOf).distinct().sorted().toList();
        return Lists.newArrayList(Iterables.filter(read(pageIds), suggestion -> wanted.contains(suggestion.id())));
    }

    /** The ids of these suppliers' suggestions that wait for review, by the owner's items. */
    List<Long> openIds(Collection<Long> itemIds, long[] sideIds) {
        return sql.numbers(
                "select suggestion_id from open_suggestion where item_id = any(?) and side_id = any(?)",
                Sql.array(itemIds),
                sideIds);
    }

    /** The newest pages between two page ids in which these suppliers have one of these statuses. */
    List<Long> newest(long[] sideIds, Set<SuggestionStatus> statuses, long from, long until, int limit) {
        return sql.numbers("""
                select newest.id from unnest(?::bigint[]) side, lateral (
                    select id from suggestion_page
                    where side_id between side and side and statuses & ? <> 0 and id >= ? and id < ?
                    order by side_id desc, id desc limit ?) newest
                order by id desc limit ?""", sideIds, bits(statuses.stream()), from, until, limit, limit);
    }

    void store(Map<Long, Fate> fates) {
        change(fates.keySet(), (id, former) -> requireNonNull(fates.get(id)));
    }

    /** Asks for the next fate of each one that still exists. */
    void change(Collection<Long> ids, BiFunction<Long, Fate, Fate> next) {
        if (ids.isEmpty()) {
            return;
        }
        Map<Long, List<Long>> byPage = ids.stream().collect(Collectors.groupingBy(SuggestionPages::pageOf));
        List<Open> closed = new ArrayList<>();
        List<Open> opened = new ArrayList<>();
        for (Fates page :
                Iterables.concat(Iterables.transform(Iterables.partition(byPage.keySet(), 4), this::fatesOf))) {
            boolean changed = false;
            for (long id : requireNonNull(byPage.get(page.id()))) {
                int index = (int) (id - page.id() - 1);
                Fate former = page.fates().get(index);
                Fate fate = next.apply(id, former);
                page.fates().set(index, fate);
                changed |= !fate.equals(former);
                if (awaitsReview(fate) != awaitsReview(former)) {
                    (awaitsReview(fate) ? opened : closed).add(new Open(fate.itemId(), id, page.sideId()));
                }
            }
            if (changed) {
                sql.update(
                        "update suggestion_page set statuses = ?, fates = ? where id = ?",
                        bits(page.fates().stream().map(Fate::status)),
                        Pages.write(page.fates(), Fate::writeTo),
                        page.id());
            }
        }
        index("""
                delete from open_suggestion where ctid = any(array(
                    select (select ctid from open_suggestion where item_id = item and suggestion_id = suggestion)
                    from unnest(?::bigint[], ?::bigint[], ?::bigint[]) as u (item, suggestion, side)))""", closed);
        index("insert into open_suggestion select * from unnest(?::bigint[], ?::bigint[], ?::bigint[])", opened);
    }

    private List<Fates> fatesOf(List<Long> pageIds) {
        return sql.list(
                "select id, side_id, fates from suggestion_page where id = any(?)", SuggestionPages::fates, (Object)
                        Sql.array(pageIds));
    }

    private void index(String statement, List<Open> rows) {
        if (!rows.isEmpty()) {
            sql.update(
                    statement,
                    Sql.numbersOf(rows, Open::itemId),
                    Sql.numbersOf(rows, Open::suggestionId),
                    Sql.numbersOf(rows, Open::sideId));
        }
    }

    private static boolean awaitsReview(Fate fate) {
        return fate.status() == SuggestionStatus.RECEIVED;
    }

    private static int bits(Stream<SuggestionStatus> statuses) {
        return statuses.mapToInt(SuggestionStatus::bit).reduce(0, (all, next) -> all | next);
    }

    private static Fates fates(ResultSet row) throws SQLException {
        return new Fates(
                row.getLong(1), row.getLong(2), Pages.read(row.getBytes(3), (bytes, index) -> Fate.readFrom(bytes)));
    }

    private static List<Suggestion> suggestions(ResultSet row) throws SQLException {
        Fates page = fates(row);
        return Pages.read(
                row.getBytes(4),
                (bytes, index) -> new Suggestion(
                        page.id() + index + 1,
                        page.sideId(),
                        bytes.readNumber(),
                        bytes.readNumber(),
                        bytes.readNumber(),
                        Values.readFrom(bytes),
                        page.fates().get(index)));
    }
}
