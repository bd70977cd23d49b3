package io.crossdock.bench.workloads;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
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
import java.util.List;
import org.apache.commons.io.output.CountingOutputStream;

/**
 * Timed reading and writing of a file's worth of rows, {@code repeats} times a pass. A checksum of every value would
 * cost as much as some parsers and so hide their difference: it is taken once, of the first rows, and each pass checks something
 * cheaper.
 */
record CodecPasses(ProductFile file, Path scratch, int repeats) {
    /** Making rows takes longer than writing them, so these few are made beforehand and repeated. */
    private static final int DISTINCT_ROWS = 20_000;
    /** A workbook numbers its rows and is compressed, so its size is not quite in proportion. */
    private static final double SIZE_TOLERANCE = 0.05;

    Side reading(String name, Codec codec) throws IOException {
        List<String[]> sample = sample();
        write(file.format(), sample);
        Check.equal("what the " + name + " read", Checksum.of(sample), codec.checksum(scratch));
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
        List<String[]> sample = sample();
        write(codec, sample);
        Check.equal(
                "what the " + name + " wrote",
                Checksum.of(sample),
                file.format().checksum(scratch));
        double size = (double) Files.size(scratch) * file.rows() / sample.size();
        Iterable<String[]> rows = Iterables.limit(Iterables.cycle(sample), Math.toIntExact(file.rows()));
        return side(name, () -> {
            CountingOutputStream out = new CountingOutputStream(OutputStream.nullOutputStream());
            codec.write(rows, out);
            Check.equal(
                    "whether the " + name + " wrote it all",
                    true,
                    Math.abs(out.getByteCount() / size - 1) <= SIZE_TOLERANCE);
        });
    }

    private List<String[]> sample() {
        return Lists.newArrayList(new Products((int) Math.min(file.rows(), DISTINCT_ROWS)));
    }

    private void write(Codec codec, List<String[]> rows) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(scratch))) {
            codec.write(rows, out);
        }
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
