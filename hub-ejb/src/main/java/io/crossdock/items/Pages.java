package io.crossdock.items;

import com.github.luben.zstd.Zstd;
import io.crossdock.publishing.store.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Keeps a list as one compressed value, since a row for each element would cost more than the work that it records. */
public final class Pages {
    private Pages() {}

    public interface Reader<T> {
        T read(Bytes bytes, int index);
    }

    public static <T> byte[] write(List<T> elements, BiConsumer<T, Bytes> writer) {
        Bytes bytes = new Bytes(new byte[64 * elements.size()]);
        bytes.writeNumber(elements.size());
        elements.forEach(element -> writer.accept(element, bytes));
        return Zstd.compress(bytes.toArray(), 1);
    }

    /** The list may be changed. */
    public static <T> List<T> read(byte[] page, Reader<T> reader) {
        Bytes bytes = new Bytes(Zstd.decompress(page, (int) Zstd.getFrameContentSize(page)));
        int size = bytes.readInt();
        List<T> elements = new ArrayList<>(size);
        for (int index = 0; index < size; index++) {
            elements.add(reader.read(bytes, index));
        }
        return elements;
    }
}
