package io.crossdock.platform;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.io.Closer;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of byte strings that moves to a temporary file once it is large. It is filled first, and then read. */
public final class Spool implements Iterable<byte[]>, AutoCloseable {
    private static final int MEMORY_BYTES = 2 << 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final List<byte[]> inMemory = new ArrayList<>();
    private final List<Closeable> open = new ArrayList<>();
    private long bytes;
    private long size;
    private @Nullable Path file;
    private @Nullable DataOutputStream out;

    public void add(byte[] item) {
        size++;
        bytes += item.length;
        if (bytes <= MEMORY_BYTES) {
            inMemory.add(item);
            return;
        }
        try {
            if (out == null) {
                file = Files.createTempFile("crossdock-", ".spool");
                out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES));
                open.add(out);
            }
            out.writeInt(item.length);
            out.write(item);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public Iterator<byte[]> iterator() {
        if (out == null) {
            return inMemory.iterator();
        }
        try {
            out.flush();
            DataInputStream in = new DataInputStream(
                    new BufferedInputStream(Files.newInputStream(requireNonNull(file)), BUFFER_BYTES));
            open.add(in);
            return Iterators.concat(
                    inMemory.iterator(),
                    Iterators.limit(
                            Stream.generate(() -> next(in)).iterator(), Math.toIntExact(size - inMemory.size())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (Closer closer = Closer.create()) {
            Path written = file;
            closer.register(() -> {
                if (written != null) {
                    Files.deleteIfExists(written);
                }
            });
            open.forEach(closer::register);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] next(DataInputStream in) {
        try {
            byte[] item = new byte[in.readInt()];
            in.readFully(item);
            return item;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
