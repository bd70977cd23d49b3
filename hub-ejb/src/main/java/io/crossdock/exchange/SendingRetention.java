package io.crossdock.exchange;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.items.ItemField;
import io.crossdock.items.ItemTableSpec;
import io.crossdock.items.OpenSuggestions;
import io.crossdock.items.Sides;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Transactions;
import io.crossdock.scheduling.Chore;
import io.crossdock.scheduling.Round;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Purges a sending, with its suggestions, comments and events, once it is settled and past its table's retention. */
@ApplicationScoped
class SendingRetention implements Chore, OpenSuggestions {
    private static final Set<SuggestionStatus> OPEN = Set.of(SuggestionStatus.SENT, SuggestionStatus.RECEIVED);
    private static final int PAGE = 100;

    private static final String EXPIRED = """
            select id from sending s where table_id = ? and touched_at < ? and state <> 'WAITING'
                and (select true from suggestion_page where sending_id = s.id and statuses & %d <> 0 limit 1) is null
            limit %d""".formatted(SuggestionStatus.RECEIVED.bit(), PAGE);

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Catalogs catalogs;

    @Inject
    Sides sides;

    @Inject
    Sendings sendings;

    @Inject
    SuggestionPages pages;

    @Inject
    SentVersions sentVersions;

    @Inject
    Clock clock;

    @Override
    public Duration period() {
        return Duration.ofMinutes(10);
    }

    @Override
    public void run() {
        Round.over(
                catalogs.accountIds(),
                accountId -> Round.over(catalogs.of(accountId).all(ItemTableSpec.class), this::purge));
    }

    @Override
    public boolean holdValues(long tableId, ItemField field) {
        return Iterables.any(
                pages.read(openPages(tableId)),
                one -> one.fate().isOpen() && !one.values().text(field).isEmpty());
    }

    @Override
    public boolean waitForCollection(long tableId) {
        return !sendings.waiting(tableId).isEmpty();
    }

    @Override
    public void forget(long tableId) {
        for (long page : openPages(tableId)) {
            pages.change(Lists.transform(pages.page(page), Suggestion::id), (id, fate) -> fate.superseded());
        }
        remove(sql.numbers("select id from sending where table_id = ?", tableId));
    }

    private List<Long> openPages(long tableId) {
        long[] sideIds = Sql.array(sql.numbers("select id from item_side where table_id = ?", tableId));
        return pages.newest(sideIds, OPEN, 0, Long.MAX_VALUE, Integer.MAX_VALUE);
    }

    private void purge(Defined<ItemTableSpec> table) {
        Instant before = clock.instant().minus(table.spec().retention().suggestions());
        while (sql.exists(EXPIRED, table.id(), before)) {
            transactions.run(() -> {
                sides.lockTable(table.id());
                List<Long> expired = sql.numbers(EXPIRED + " for update of s", table.id(), before);
                remove(expired);
                if (expired.size() < PAGE) {
                    sentVersions.prune(table.id());
                }
            });
        }
    }

    private void remove(List<Long> sendingIds) {
        for (long id : sendingIds) {
            sql.update(
                    "delete from suggestion_comment where suggestion_id between ? and ?",
                    id * Sending.SPAN,
                    (id + 1) * Sending.SPAN - 1);
            sql.update("""
                    with gone as (delete from sending where id = ? returning id, collection_id)
                    delete from event where id = any(array(select unnest(array[id, collection_id]) from gone))""", id);
        }
    }
}
