package io.crossdock.records.reading;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import io.crossdock.platform.Json;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Records that are held back: the first few in memory, the others in a temporary file. */
final class Spool implements Closeable {
    private static final int MOST_IN_MEMORY = 1 << 20;
    private static final int VALUE_OVERHEAD = 50;

    private record Overflow(Path file, OutputStream stream, SequenceWriter writer) {}

    private final List<Backlog.Held> first = new ArrayList<>();
    private long size;
    private @Nullable Overflow overflow;

    void add(Backlog.Held record) throws IOException {
        if (size < MOST_IN_MEMORY) {
            first.add(record);
            size += sizeOf(record.raws());
            return;
        }
        if (overflow == null) {
            Path file = Files.createTempFile("crossdock-", ".held");
            OutputStream stream = Files.newOutputStream(file);
            overflow = new Overflow(
                    file,
                    stream,
                    Json.MAPPER
                            .writerFor(Backlog.Held.class)
                            .with(SerializationFeature.WRITE_ENUMS_USING_INDEX)
                            .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                            .writeValues(stream));
        }
        overflow.writer().write(record);
    }

    void forEach(IOConsumer<Backlog.Held> action) throws IOException {
        for (Backlog.Held record : first) {
            action.accept(record);
        }
        if (overflow != null) {
            overflow.writer().close();
            try (MappingIterator<Backlog.Held> records = Json.MAPPER
                    .readerFor(Backlog.Held.class)
                    .without(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                    .readValues(overflow.file().toFile())) {
                while (records.hasNextValue()) {
                    action.accept(records.nextValue());
                }
            }
        }
    }

    private static long sizeOf(List<Raw> raws) {
        long size = 0;
        for (Raw raw : raws) {
            size += Arrays.stream(raw.texts())
                    .mapToLong(text -> VALUE_OVERHEAD + (text == null ? 0 : text.length()))
                    .sum();
            size += raw.children().stream().mapToLong(Spool::sizeOf).sum();
        }
        return size;
    }

    @Override
    public void close() throws IOException {
        if (overflow != null) {
            overflow.stream().close();
            Files.delete(overflow.file());
        }
    }
}
