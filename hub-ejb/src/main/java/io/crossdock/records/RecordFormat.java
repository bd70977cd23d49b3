package io.crossdock.records;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A file format. It knows syntax only: names, types and record sets are the same for all formats. */
public interface RecordFormat {
    /** The media type that is written, then others that mean the same. */
    List<String> mediaTypes();

    /** The extension that is written, without a dot, then others that mean the same. */
    List<String> extensions();

    Content open(Upload file) throws IOException;

    /** Leaves the stream open. */
    void write(Output output, OutputStream out) throws IOException;
}
