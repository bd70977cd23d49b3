package io.crossdock.exchange;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.ItemWriter;
import io.crossdock.items.ItemWriters;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The owner accepts or declines suggestions: by field, by item or in bulk. */
@ApplicationScoped
public class Reviews {
    private static final int FAILURES_LISTED = 100;

    /** Names either ids or a filter. A filter takes all that wait for review. */
    public record Bulk(
            @Nullable List<String> ids,
            @Nullable SuggestionFilter filter,
            @Nullable List<String> fields,
            boolean overwrite,
            @Nullable String comment) {}

    public record Failure(String id, String error) {}

    /**
     * @param skipped those with nothing open in the named fields
     * @param failures the first hundred
     */
    public record Reviewed(long decided, long skipped, long failed, List<Failure> failures) {
        static final Reviewed NONE = new Reviewed(0, 0, 0, List.of());

        Reviewed plus(Reviewed more) {
            return new Reviewed(
                    decided + more.decided,
                    skipped + more.skipped,
                    failed + more.failed,
                    Stream.concat(failures.stream(), more.failures.stream())
                            .limit(FAILURES_LISTED)
                            .toList());
        }
    }

    /** What to do about a suggestion that cannot be decided. */
    private interface OnRefusal {
        Reviewed handle(Suggestion suggestion, Refusal refusal);
    }

    @Inject
    SuggestionPages pages;

    @Inject
    Sendings sendings;

    @Inject
    Transactions transactions;

    @Inject
    Sides sides;

    @Inject
    ItemWriters writers;

    @Inject
    SuggestionSearch search;

    @Inject
    Comments comments;

    @Inject
    Audit audit;

    public void decide(Caller caller, String id, Decision decision, Verdict verdict) {
        Parties parties = Parties.of(sides, caller, Permission.EDIT);
        Suggestion suggestion = search.one(parties, id);
        if (!parties.owns(parties.supplier(suggestion.sideId()))) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "Only the table's owner reviews suggestions");
        }
        Reviewed reviewed = review(parties, List.of(suggestion), decision, verdict, (any, refusal) -> {
            throw refusal;
        });
        if (reviewed.decided() == 0) {
            throw Refusal.conflict("None of these fields waits for a decision");
        }
    }

    /** Commits a batch at a time; a suggestion that is refused does not stop the rest. */
    public Reviewed decide(Caller caller, Decision decision, Bulk bulk) {
        Parties all = Parties.of(sides, caller, Permission.EDIT);
        Parties parties = all.only(all::owns);
        Verdict verdict = new Verdict(bulk.fields(), bulk.overwrite(), bulk.comment());
        OnRefusal listing = (suggestion, refusal) -> failure(Long.toString(suggestion.id()), refusal);
        List<String> ids = bulk.ids();
        SuggestionFilter filter = bulk.filter();
        if (filter == null && ids != null && ids.size() <= ItemWriter.BATCH) {
            List<Suggestion> found = search.byIds(
                    parties, ids.stream().flatMap(id -> Texts.asId(id).stream()).toList());
            Set<String> known = found.stream()
                    .map(suggestion -> Long.toString(suggestion.id()))
                    .collect(Collectors.toSet());
            return ids.stream()
                    .filter(id -> !known.contains(id))
                    .map(id -> failure(id, Refusal.notFound("suggestion to review", id)))
                    .reduce(review(parties, found, decision, verdict, listing), Reviewed::plus);
        }
        if (filter == null
                || ids != null
                || (filter.status() != null && filter.status() != SuggestionStatus.RECEIVED)) {
            throw Refusal.invalid("Give either up to 1,000 ids, or a filter of suggestions that are RECEIVED");
        }
        SuggestionFilter open = new SuggestionFilter(
                filter.table(), filter.supplier(), filter.sending(), filter.item(), SuggestionStatus.RECEIVED);
        Reviewed total = Reviewed.NONE;
        List<Suggestion> batch = search.newest(parties, open, Long.MAX_VALUE, SuggestionPages.SIZE);
        while (!batch.isEmpty()) {
            total = total.plus(review(parties, batch, decision, verdict, listing));
            batch = search.newest(parties, open, Iterables.getLast(batch).id(), SuggestionPages.SIZE);
        }
        return total;
    }

    private Reviewed review(
            Parties parties, List<Suggestion> seen, Decision decision, Verdict verdict, OnRefusal refused) {
        Reviewed total = Reviewed.NONE;
        for (List<Suggestion> ofSupplier : seen.stream()
                .collect(Collectors.groupingBy(Suggestion::sideId, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(all -> Lists.partition(all, SuggestionPages.SIZE).stream())
                .toList()) {
            Side supplier = parties.supplier(ofSupplier.get(0).sideId());
            total = total.plus(transactions.call(() -> {
                sides.lockTable(supplier.table().id());
                List<Suggestion> batch = search.byIds(parties, Lists.transform(ofSupplier, Suggestion::id));
                return writers.write(
                        sides.ofOwner(supplier.table().id()), parties.caller().name(), writer -> {
                            ReviewBatch review = new ReviewBatch(writer, decision, verdict, batch);
                            Reviewed reviewed = batch.stream()
                                    .map(suggestion -> decide(review, suggestion, refused))
                                    .reduce(Reviewed.NONE, Reviewed::plus);
                            List<Long> decided = review.store(pages);
                            sendings.touch(decided);
                            if (!decided.isEmpty()) {
                                audit.record(
                                        parties.caller(),
                                        Audit.Kind.SUGGESTION,
                                        decision.name().toLowerCase(Locale.ROOT),
                                        supplier.table().key(),
                                        "from " + supplier.account() + ": " + decided);
                            }
                            if (verdict.comment() != null) {
                                comments.tell(
                                        decided,
                                        verdict.comment(),
                                        parties.caller().name(),
                                        supplier.account());
                            }
                            return reviewed;
                        });
            }));
        }
        return total;
    }

    private static Reviewed decide(ReviewBatch review, Suggestion suggestion, OnRefusal refused) {
        try {
            return review.decide(suggestion) ? new Reviewed(1, 0, 0, List.of()) : new Reviewed(0, 1, 0, List.of());
        } catch (Refusal refusal) {
            return refused.handle(suggestion, refusal);
        }
    }

    private static Reviewed failure(String id, Refusal refusal) {
        return new Reviewed(0, 0, 1, List.of(new Failure(id, refusal.getMessage())));
    }
}
