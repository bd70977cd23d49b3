package io.crossdock.bench.workloads;

import com.google.common.collect.Iterables;
import io.crossdock.bench.data.Checksum;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.libraries.Codec;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.measure.Stopwatch;
import io.crossdock.bench.measure.Work;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.output.CountingOutputStream;

/**
 * Timed reading and writing of a file's worth of rows, {@code repeats} times a pass. A checksum of every value would
 * cost as much as some parsers and so hide their difference: it is taken once, and each pass checks something cheaper.
 */
record CodecPasses(ProductFile file, Path scratch, int repeats) {
    /** Making rows takes longer than writing them, so these few are made beforehand and repeated. */
    private static final int DISTINCT_ROWS = 20_000;
    /** A workbook holds the time of its writing, which compresses to a few bytes more or less. */
    private static final int SIZE_TOLERANCE = 16;

    Side reading(String name, Codec codec) throws IOException {
        Check.equal("what the " + name + " read", file.content(), codec.checksum(file.path()));
        long keys = 0;
        for (String[] row : new Products(Math.toIntExact(file.rows()))) {
            keys += row[0].hashCode();
        }
        long expected = keys;
        return side(name, () -> {
            long[] found = {0};
            String[][] last = new String[1][];
            try (InputStream in = Files.newInputStream(file.path())) {
                codec.read(in, row -> {
                    found[0] += row[0].hashCode();
                    // A row that nothing keeps could be optimised away.
                    last[0] = row;
                });
            }
            Check.equal("the keys that the " + name + " read", expected, found[0]);
            Check.equal("the last row's values", Products.COLUMNS.size(), last[0].length);
        });
    }

    Side writing(String name, Codec codec) throws IOException {
        List<String[]> made = new ArrayList<>();
        new Products(DISTINCT_ROWS).forEach(made::add);
        Iterable<String[]> rows = Iterables.limit(Iterables.cycle(made), Math.toIntExact(file.rows()));
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(scratch))) {
            codec.write(rows, out);
        }
        Check.equal(
                "what the " + name + " wrote", Checksum.of(rows), file.format().checksum(scratch));
        long size = Files.size(scratch);
        return side(name, () -> {
            CountingOutputStream out = new CountingOutputStream(OutputStream.nullOutputStream());
            codec.write(rows, out);
            Check.equal(
                    "whether the " + name + " wrote it all",
                    true,
                    Math.abs(out.getByteCount() - size) <= SIZE_TOLERANCE);
        });
    }

    private Side side(String name, Work once) {
        return new Side(
                name,
                file.rows() * repeats,
                "rows",
                () -> Stopwatch.time(() -> {
                    for (int repeat = 0; repeat < repeats; repeat++) {
                        once.run();
                    }
                }));
    }
}
