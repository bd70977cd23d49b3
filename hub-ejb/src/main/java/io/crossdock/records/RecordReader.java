package io.crossdock.records;

import io.crossdock.platform.Problems;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Turns any format's content into rows. It builds on this package, which therefore knows it only as a service. */
public interface RecordReader {
    static RecordReader load() {
        return ServiceLoader.load(RecordReader.class, RecordReader.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }

    void read(Content content, @Nullable String table, Schema schema, List<RecordSet> sets, RowSink sink)
            throws IOException;

    void check(List<RecordSet> sets, Schema schema, Problems problems);

    Proposal infer(Content content, @Nullable String table) throws IOException;
}
