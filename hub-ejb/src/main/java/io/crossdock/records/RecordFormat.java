package io.crossdock.records;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file format. It knows syntax only: names, types and record sets are the same for all formats. */
public interface RecordFormat {
    /** The media type that is written, then others that mean the same. */
    List<String> mediaTypes();

    /** The extension that is written, without a dot, then others that mean the same. */
    List<String> extensions();

    Content open(Upload file) throws IOException;

    /** Why this format cannot hold a value; null if it can. */
    default @Nullable String objection(String value) {
        return null;
    }

    /** Whether the records of child tables are written inside their parents. */
    default boolean nests() {
        return false;
    }

    /** Leaves the stream open. */
    void write(Output output, OutputStream out) throws IOException;
}
