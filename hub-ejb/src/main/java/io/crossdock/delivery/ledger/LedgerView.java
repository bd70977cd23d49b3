package io.crossdock.delivery.ledger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.crossdock.platform.Spool;
import io.crossdock.publishing.store.KeyHash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a ledger, fetching each page once. Past a limit the pages are kept in mapped files, so that the heap stays flat. */
public final class LedgerView {
    private static final long HEAP_BYTES = 64L << 20;
    private static final int PAGES_PER_FETCH = 1_024;
    private static final int SIDE_BY_SIDE = 64;

    /** Takes the numbers of buckets in ascending order. */
    interface Fetcher extends Function<List<Integer>, Map<Integer, byte[]>> {}

    private final Fetcher fetcher;
    private final int bits;
    private final AtomicReferenceArray<@Nullable LedgerPage> pages;
    private volatile int fetchedPages;
    private long fetchedBytes;

    LedgerView(int bits, Fetcher fetcher) {
        this.bits = bits;
        this.fetcher = fetcher;
        this.pages = new AtomicReferenceArray<>(1 << bits);
    }

    /** Safe on any thread. */
    public Optional<Entry> find(KeyHash hash) {
        LedgerPage page = page(KeyHash.prefix(hash.high(), bits));
        int index = page.indexOf(hash, page.guess(hash, bits));
        return index < 0 ? Optional.empty() : Optional.of(page.entryAt(index));
    }

    /** Finds entries, and takes them off {@link #unvisited}. Once it has needed half of the pages, it fetches the rest. */
    public @Nullable Entry[] visit(KeyHash... hashes) {
        if (fetchedPages > pages.length() / 2) {
            fetchAll();
        } else {
            fetch(Stream.of(hashes).mapToInt(hash -> KeyHash.prefix(hash.high(), bits)));
        }
        @Nullable Entry[] entries = new Entry[hashes.length];
        LedgerPage[] homes = new LedgerPage[SIDE_BY_SIDE];
        int[] indexes = new int[SIDE_BY_SIDE];
        // A look-up is a chain of cache misses. Going a step at a time through many lets the processor wait for them
        // together.
        for (int first = 0; first < hashes.length; first += SIDE_BY_SIDE) {
            int count = Math.min(SIDE_BY_SIDE, hashes.length - first);
            for (int i = 0; i < count; i++) {
                homes[i] = page(KeyHash.prefix(hashes[first + i].high(), bits));
            }
            for (int i = 0; i < count; i++) {
                indexes[i] = homes[i].guess(hashes[first + i], bits);
            }
            for (int i = 0; i < count; i++) {
                indexes[i] = homes[i].indexOf(hashes[first + i], indexes[i]);
            }
            for (int i = 0; i < count; i++) {
                if (indexes[i] >= 0) {
                    homes[i].visit(indexes[i]);
                    entries[first + i] = homes[i].entryAt(indexes[i]);
                }
            }
        }
        return entries;
    }

    /** In an order that never changes. */
    public void unvisited(IntPredicate slices, Consumer<Entry> action) {
        fetchAll();
        for (int bucket = 0; bucket < pages.length(); bucket++) {
            LedgerPage page = page(bucket);
            for (int index = 0; index < page.size(); index++) {
                if (!page.isVisited(index) && slices.test(page.sliceAt(index))) {
                    action.accept(page.entryAt(index));
                }
            }
        }
    }

    /** How many live records each slice has. */
    public Map<Integer, Long> sizes() {
        fetchAll();
        Map<Integer, Long> sizes = new HashMap<>();
        IntStream.range(0, pages.length())
                .mapToObj(this::page)
                .forEach(page -> IntStream.range(0, page.size())
                        .filter(index -> page.presenceAt(index).isLive())
                        .forEach(index -> sizes.merge(page.sliceAt(index), 1L, Long::sum)));
        return sizes;
    }

    private void fetchAll() {
        if (fetchedPages < pages.length()) {
            fetch(IntStream.range(0, pages.length()));
        }
    }

    private LedgerPage page(int bucket) {
        LedgerPage page = pages.get(bucket);
        if (page == null) {
            fetch(IntStream.of(bucket));
        }
        return page == null ? requireNonNull(pages.get(bucket)) : page;
    }

    private synchronized void fetch(IntStream wanted) {
        List<Integer> missing = wanted.filter(bucket -> pages.get(bucket) == null)
                .sorted()
                .distinct()
                .boxed()
                .toList();
        for (List<Integer> buckets : Lists.partition(missing, PAGES_PER_FETCH)) {
            Map<Integer, byte[]> found = fetcher.apply(buckets);
            long bytes = found.values().stream().mapToLong(page -> page.length).sum();
            fetchedBytes += bytes;
            Map<Integer, ByteBuffer> kept = fetchedBytes > HEAP_BYTES && found.size() > 1
                    ? mapped(found, bytes)
                    : Maps.transformValues(found, ByteBuffer::wrap);
            for (int bucket : buckets) {
                ByteBuffer page = kept.get(bucket);
                pages.set(bucket, page == null ? LedgerPage.EMPTY : new LedgerPage(page));
            }
            fetchedPages += buckets.size();
        }
    }

    /** The file goes when the mapping is collected. */
    private static Map<Integer, ByteBuffer> mapped(Map<Integer, byte[]> found, long bytes) {
        try (FileChannel file = Spool.temporaryFile()) {
            for (byte[] page : found.values()) {
                for (ByteBuffer rest = ByteBuffer.wrap(page); rest.hasRemaining(); ) {
                    file.write(rest);
                }
            }
            ByteBuffer all = file.map(FileChannel.MapMode.READ_ONLY, 0, bytes);
            Map<Integer, ByteBuffer> slices = new HashMap<>();
            int start = 0;
            for (Map.Entry<Integer, byte[]> page : found.entrySet()) {
                slices.put(page.getKey(), all.slice(start, page.getValue().length));
                start += page.getValue().length;
            }
            return slices;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
