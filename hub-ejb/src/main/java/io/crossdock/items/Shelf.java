package io.crossdock.items;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.crossdock.platform.Json;
import io.crossdock.platform.Spool;
import java.util.Iterator;

/** Records that wait in flat memory, so that no lock or transaction is held while they come or go. */
public final class Shelf<T> implements Iterable<T>, AutoCloseable {
    private final Spool spool = new Spool();
    private final Class<T> type;

    public Shelf(Class<T> type) {
        this.type = type;
    }

    public void add(T value) {
        spool.add(Json.write(requireNonNull(value)).getBytes(UTF_8));
    }

    public long size() {
        return spool.size();
    }

    @Override
    public Iterator<T> iterator() {
        return Iterables.transform(spool, bytes -> Json.read(new String(bytes, UTF_8), type))
                .iterator();
    }

    @Override
    public void close() {
        spool.close();
    }
}
