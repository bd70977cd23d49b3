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

    /** About how many times as long as a text format it takes, and so how much less often it is repeated. */
    default int slowness() {
        return 1;
    }

    default int mostRows() {
        return Integer.MAX_VALUE;
    }
}
