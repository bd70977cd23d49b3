package io.crossdock.bench.libraries;

import java.util.List;

/** A format's bare library. It checks nothing, and takes the columns in their usual order. */
public interface Library extends Codec {
    static List<Library> all() {
        return List.of(new FastCsv(), Jackson.ARRAY, Jackson.LINES, new Woodstox(), new FastExcel());
    }

    /** The format's name. */
    String title();

    String mediaType();

    default int mostRows() {
        return Integer.MAX_VALUE;
    }
}
