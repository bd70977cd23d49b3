package io.crossdock.platform;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterables;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of byte strings that moves to a temporary file once it is large. Nothing is added while it is being read. */
public final class Spool implements Iterable<byte[]>, AutoCloseable {
    private static final int MEMORY_BYTES = 2 << 20;
    private static final int PAGE_BYTES = 1 << 16;

    private record Extent(long start, int length) {}

    private final List<byte[]> inMemory = new ArrayList<>();
    private final List<Extent> inFile = new ArrayList<>();
    private ByteBuffer page = ByteBuffer.allocate(0);
    private long sealedBytes;
    private long size;
    private @Nullable FileChannel file;

    /** The items of one of a spool's {@link #pages}. */
    public static Iterable<byte[]> itemsOf(byte[] page) {
        return () -> new AbstractIterator<>() {
            private final ByteBuffer rest = ByteBuffer.wrap(page);

            @Override
            protected byte @Nullable [] computeNext() {
                if (!rest.hasRemaining()) {
                    return endOfData();
                }
                byte[] item = new byte[rest.getInt()];
                rest.get(item);
                return item;
            }
        };
    }

    public void add(byte[] item) {
        add(item, item.length);
    }

    /** Copies the start of a buffer. */
    public void add(byte[] buffer, int length) {
        int needed = page.position() + Integer.BYTES + length;
        if (needed > page.capacity()) {
            page = ByteBuffer.allocate(Math.max(needed, 2 * page.capacity())).put(page.flip());
        }
        page.putInt(length).put(buffer, 0, length);
        size++;
        if (page.position() >= PAGE_BYTES) {
            seal();
        }
    }

    public long size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** The items, packed many at a time. */
    public Iterable<byte[]> pages() {
        return Iterables.concat(
                inMemory,
                Iterables.transform(inFile, this::read),
                page.position() == 0 ? List.of() : List.of(Arrays.copyOf(page.array(), page.position())));
    }

    @Override
    public Iterator<byte[]> iterator() {
        return Iterables.concat(Iterables.transform(pages(), Spool::itemsOf)).iterator();
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file that has lost its name already, so that not even a crash leaves it behind. */
    public static FileChannel temporaryFile() throws IOException {
        return FileChannel.open(
                Files.createTempFile("crossdock-", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    private void seal() {
        page.flip();
        sealedBytes += page.limit();
        if (sealedBytes <= MEMORY_BYTES) {
            inMemory.add(Arrays.copyOf(page.array(), page.limit()));
        } else {
            try {
                file = file == null ? temporaryFile() : file;
                inFile.add(new Extent(file.position(), page.limit()));
                while (page.hasRemaining()) {
                    file.write(page);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        page.clear();
    }

    private byte[] read(Extent extent) {
        ByteBuffer bytes = ByteBuffer.allocate(extent.length());
        try {
            while (bytes.hasRemaining()) {
                if (requireNonNull(file).read(bytes, extent.start() + bytes.position()) < 0) {
                    throw new EOFException("A temporary file was cut short");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.array();
    }
}
