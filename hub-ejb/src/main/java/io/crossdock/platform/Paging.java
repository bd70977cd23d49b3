package io.crossdock.platform;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Which part of a list is wanted. A cursor is the number by which the last item of the previous page is ordered. */
public record Paging(int limit, @Nullable Long cursor) {
    private static final int DEFAULT_LIMIT = 50;
    private static final int MAX_LIMIT = 1_000;

    public static Paging of(@Nullable String limit, @Nullable String cursor) {
        long size = limit == null ? DEFAULT_LIMIT : Texts.asId(limit).orElse(0L);
        if (size < 1 || size > MAX_LIMIT) {
            throw Refusal.invalid("limit must be a number from 1 to " + MAX_LIMIT);
        }
        return new Paging(
                (int) size,
                cursor == null
                        ? null
                        : Texts.asId(cursor)
                                .orElseThrow(() -> Refusal.invalid("cursor must be the 'next' of an earlier page")));
    }

    /** For a list that descends. */
    public long before() {
        return cursor == null ? Long.MAX_VALUE : cursor;
    }

    /** For a list that ascends. */
    public long after() {
        return cursor == null ? 0 : cursor;
    }

    /** One more than the limit, which shows whether there is a next page. */
    public int fetchSize() {
        return limit + 1;
    }

    public <T> Page<T> page(List<T> fetched, ToLongFunction<T> order) {
        if (fetched.size() <= limit) {
            return Page.whole(fetched);
        }
        return new Page<>(fetched.subList(0, limit), Long.toString(order.applyAsLong(fetched.get(limit - 1))));
    }

    /** Pages a whole list, by index. */
    public <T> Page<T> slice(Iterable<T> all) {
        List<T> fetched = StreamSupport.stream(all.spliterator(), false)
                .skip(after())
                .limit(fetchSize())
                .toList();
        return page(fetched, last -> after() + limit);
    }
}
