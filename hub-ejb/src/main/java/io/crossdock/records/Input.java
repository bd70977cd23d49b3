package io.crossdock.records;

import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something to read records from. {@code table} names the table that it feeds, where the caller has said so. */
public sealed interface Input {
    @Nullable
    String table();

    /**
     * A file's bytes, possibly gzipped.
     *
     * @param contentType a media type with its parameters, such as {@code text/csv; charset=windows-1252}
     */
    record Bytes(
            InputStream stream,
            String contentType,
            @Nullable String table) implements Input {}

    /** Cells from a machine, such as a query's result: a point for decimals, ISO dates, null for no value. */
    record Cells(
            List<String> columns,
            Iterator<@Nullable String[]> rows,
            @Nullable String table) implements Input {}
}
