package io.crossdock.exchange;

import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Finds the suggestions that a caller may see. */
@ApplicationScoped
class SuggestionSearch {
    /** The status is a range, so that only the list's index gives the order. */
    private static final String NEWEST = """
            select newest.* from unnest(?::bigint[]) side, unnest(?::text[]) wanted, lateral (
                %s where side_id = side and status between wanted and wanted and id > ? and id < ?
                order by status desc, id desc limit ?) newest
            order by id desc limit ?""".formatted(Suggestion.ALL);

    @Inject
    Sql sql;

    Suggestion one(Parties parties, String id) {
        return byIds(parties, Texts.asId(id).stream().toList()).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("suggestion", id));
    }

    List<Suggestion> byIds(Parties parties, List<Long> ids) {
        return sql
                .list(Suggestion.ALL + "where id = any(?) order by id", Suggestion::of, (Object) Sql.array(ids))
                .stream()
                .filter(parties::sees)
                .toList();
    }

    /** Merges the newest of each supplier and status, so its time does not depend on how many are stored. */
    List<Suggestion> newest(Parties all, SuggestionFilter filter, long before, int limit) {
        Parties parties =
                all.only(side -> (filter.table() == null || filter.table().equals(all.tableName(side)))
                        && (filter.supplier() == null || filter.supplier().equals(side.account())));
        long after = filter.sending() == null
                ? 0
                : Math.min(id("sending", filter.sending()), Long.MAX_VALUE / Sending.SPAN - 1) * Sending.SPAN;
        long until = filter.sending() == null ? before : Math.min(before, after + Sending.SPAN);
        String[] statuses = Stream.of(SuggestionStatus.values())
                .filter(status -> filter.status() == null || status == filter.status())
                .map(Enum::name)
                .toArray(String[]::new);
        if (filter.item() == null) {
            return sql.list(NEWEST, Suggestion::of, parties.sideIds(), statuses, after, until, limit, limit);
        }
        long item = id("item", filter.item());
        return sql.list(
                """
                select * from (%1$s where source_item = ? and side_id + 0 = any(?)
                    union all %1$s where item_id = ? and status = 'RECEIVED' and side_id + 0 = any(?) offset 0) found
                where status = any(?) and id > ? and id < ? order by id desc limit ?""".formatted(Suggestion.ALL),
                Suggestion::of,
                item,
                parties.only(side -> !parties.owns(side)).sideIds(),
                item,
                parties.only(parties::owns).sideIds(),
                statuses,
                after,
                until,
                limit);
    }

    /** Of every supplier, so only for the items' owner. */
    List<Suggestion> openFor(Collection<Long> itemIds) {
        return sql.list(Suggestion.ALL + "where item_id = any(?) and status = 'RECEIVED'", Suggestion::of, (Object)
                Sql.array(itemIds));
    }

    private static long id(String what, String text) {
        return Texts.asId(text).orElseThrow(() -> Refusal.invalid(what + " must be an id"));
    }
}
