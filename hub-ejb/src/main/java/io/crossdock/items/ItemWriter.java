package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.AbstractIterator;
import io.crossdock.platform.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Changes the items of a locked side, and holds the rules that every way in obeys: identifiers, options, the quota and
 * the history. A write that throws {@link BadItem} has changed nothing. Work goes in batches, each ended by a flush.
 */
public final class ItemWriter {
    /** The most items to handle between flushes. */
    public static final int BATCH = 1_000;

    /** A batch is in memory several times over, so one of long items has fewer. */
    private static final int BATCH_CHARACTERS = 4_000_000;

    private static final int MOST_CHARACTERS = 65_000;

    /** What a side's row counts. */
    record Counters(long size, int lastItem, long revision, int longest) {}

    public enum Result {
        CREATED,
        UPDATED,
        UNCHANGED
    }

    public record Written(Result result, long itemId) {}

    private final Side side;
    private final ItemField first;
    private final String author;
    private final Instant now;
    private final Drafts drafts;
    private final PendingWrites pending;
    private long size;
    private int lastItem;
    private long revision;
    private int longest;

    ItemWriter(Sql sql, Side side, Counters counters, String author, Instant now) {
        this.side = side;
        this.first = side.table().firstIdentifier();
        this.author = author;
        this.now = now;
        drafts = new Drafts(sql, side);
        pending = new PendingWrites(sql, side);
        size = counters.size();
        lastItem = counters.lastItem();
        revision = counters.revision();
        longest = counters.longest();
    }

    public Side side() {
        return side;
    }

    public Drafts drafts() {
        return drafts;
    }

    /** How many of the stored items a batch has room for. */
    public int batchSize() {
        return Math.min(BATCH, BATCH_CHARACTERS / Math.max(1, longest));
    }

    /** Cuts work into batches that fit in memory, together with the items that they may concern. */
    public <T> Iterable<List<T>> batches(Iterable<T> work, ToLongFunction<T> characters) {
        return () -> new AbstractIterator<>() {
            private final Iterator<T> rest = work.iterator();

            @Override
            protected @Nullable List<T> computeNext() {
                List<T> batch = new ArrayList<>();
                for (long held = 0; held < BATCH_CHARACTERS && batch.size() < BATCH && rest.hasNext(); ) {
                    T next = rest.next();
                    batch.add(next);
                    held += characters.applyAsLong(next) + longest;
                }
                return batch.isEmpty() ? endOfData() : batch;
            }
        };
    }

    /** Without a partition, a new item goes into the first, and one that exists stays where it is. */
    public Written upsert(@Nullable Long partitionId, Values change) {
        Draft draft = find(change).orElse(null);
        if (draft == null) {
            return new Written(
                    Result.CREATED,
                    create(
                                    requireNonNullElse(
                                            partitionId,
                                            side.table().partitions().get(0).id()),
                                    change,
                                    null)
                            .id);
        }
        return new Written(merge(draft, partitionId, change), draft.id);
    }

    /** The item with the first identifier of these values. */
    Optional<Draft> find(Values values) {
        return drafts.match(first, values.text(first));
    }

    /** Writes what differs in more than spelling. */
    Result merge(Draft draft, @Nullable Long partitionId, Values change) {
        return update(
                draft,
                requireNonNullElse(partitionId, draft.partitionId),
                draft.values.differences(side.table().fields(), change),
                null);
    }

    public Draft create(long partitionId, Values given, @Nullable Long suggestionId) {
        Values values = Values.NONE.changedBy(given);
        check(null, values);
        Long quota = side.table().quota();
        if (quota != null && size >= quota) {
            throw new BadItem(
                    BadItem.Code.ITEM_QUOTA_ERROR,
                    "The table " + side.table().key() + " has reached its quota of items");
        }
        size++;
        lastItem = Math.incrementExact(lastItem);
        Draft draft = new Draft(side.base() + lastItem, null, partitionId, nextRevision(), values);
        drafts.adopt(draft);
        longest = Math.max(longest, values.length());
        pending.add(draft, new Revision(0, requireNonNullElse(suggestionId, 0L), 0, Values.NONE));
        return draft;
    }

    public Result update(Draft draft, long partitionId, Values change, @Nullable Long suggestionId) {
        if (change.isEmpty() && partitionId == draft.partitionId) {
            return Result.UNCHANGED;
        }
        check(draft, change);
        revise(draft, partitionId, change, suggestionId);
        return Result.UPDATED;
    }

    void delete(Draft draft) {
        revise(
                draft,
                draft.partitionId,
                Values.of(side.table().fields(), field -> draft.values.has(field) ? "" : null),
                null);
        draft.deleted = true;
        size--;
    }

    /** Throws if the change could not be made to this item, or to a new one. */
    public void check(@Nullable Draft draft, Values change) {
        Values after = draft == null ? change : draft.values.changedBy(change);
        if (!after.has(first)) {
            throw new BadItem(
                    BadItem.Code.IDENTIFIER_NOT_FOUND, "The item has no value for the identifier " + first.key());
        }
        if (after.length() > MOST_CHARACTERS) {
            throw new BadItem(BadItem.Code.INVALID_VALUE, "An item's values are limited to 65,000 characters in all");
        }
        for (ItemField field : side.table().fields()) {
            String value = change.get(field);
            if (value == null) {
                continue;
            }
            field.requireOptions(value);
            if (field.archived()) {
                throw new BadItem(
                        BadItem.Code.IDENTIFIER_IS_ARCHIVED,
                        "The identifier " + field.key() + " is archived, so it cannot change");
            }
            if (field.unique()
                    && !value.isEmpty()
                    && drafts.holders(field, value).stream().anyMatch(holder -> !holder.equals(draft))) {
                throw new BadItem(
                        BadItem.Code.IDENTIFIER_ALREADY_EXISTS,
                        "Another item already has " + field.key() + " '" + value + "'");
            }
        }
    }

    /** Stores the batch. Its drafts must not be used afterwards. */
    public void flush() {
        pending.store(author, now);
        drafts.clear();
    }

    Counters counters() {
        return new Counters(size, lastItem, revision, longest);
    }

    private void revise(Draft draft, long partitionId, Values change, @Nullable Long suggestionId) {
        boolean moves = partitionId != draft.partitionId;
        Revision made = new Revision(
                draft.revision,
                requireNonNullElse(suggestionId, 0L),
                moves ? draft.partitionId : 0,
                draft.values.undoing(change));
        draft.revision = nextRevision();
        if (moves || change.has(first)) {
            pending.depart(draft.values.text(first), draft.revision);
        }
        drafts.change(draft, change);
        longest = Math.max(longest, draft.values.length());
        draft.partitionId = partitionId;
        draft.refiled |= moves;
        pending.add(draft, made);
    }

    private long nextRevision() {
        return side.base() + ++revision;
    }
}
