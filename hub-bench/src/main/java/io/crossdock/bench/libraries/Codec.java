package io.crossdock.bench.libraries;

import io.crossdock.bench.data.Checksum;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads and writes {@link Products} in one format. */
public interface Codec {
    /** Gives each row's values as the reader has them. */
    void read(InputStream in, Consumer<String[]> rows) throws IOException;

    void write(Iterable<String[]> rows, OutputStream out) throws IOException;

    /** Turns what {@link #read} gives into what was written. */
    default String[] asWritten(String[] row) {
        return row;
    }

    default Checksum.Total checksum(InputStream in) throws IOException {
        Checksum checksum = new Checksum();
        read(in, row -> checksum.add(asWritten(row)));
        return checksum.total();
    }

    default Checksum.Total checksum(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return checksum(in);
        }
    }
}
