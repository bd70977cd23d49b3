package io.crossdock.records.reading;

import io.crossdock.records.RowSink;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes records through their feeds to the sink, in order. From an ambiguous value on it holds them back, on disk if
 * they are many, until the rest of its column has decided.
 */
final class Backlog implements Closeable {
    /** The feeds that read the same records of a file. */
    record Route(int id, List<Feed> feeds) {}

    /** A file's record, once for each feed of its route. */
    record Held(int route, List<Raw> raws) {}

    private final RowSink sink;
    private final Doubts doubts = new Doubts();
    private final List<Route> routes = new ArrayList<>();
    private final PendingRows pending = new PendingRows();
    private @Nullable Spool spool;

    Backlog(RowSink sink) {
        this.sink = sink;
    }

    Doubts doubts() {
        return doubts;
    }

    Route route(List<Feed> feeds) {
        Route route = new Route(routes.size(), feeds);
        routes.add(route);
        return route;
    }

    void offer(Route route, List<Raw> raws) throws IOException {
        boolean single =
                spool == null && raws.size() == 1 && route.feeds().get(0).isFlat();
        RowSink taker = single ? sink : pending;
        boolean taken = false;
        for (int i = 0; i < raws.size(); i++) {
            taken |= route.feeds().get(i).take(raws.get(i), taker);
        }
        if (!taken) {
            taker.filtered();
        }
        if (spool == null && doubts.isEmpty()) {
            pending.passTo(sink);
            return;
        }
        pending.discard();
        spool = spool == null ? new Spool() : spool;
        spool.add(new Held(route.id(), raws));
        if (doubts.areResolved()) {
            replay(spool);
        }
    }

    /** The file has ended. */
    void finish() throws IOException {
        while (spool != null) {
            doubts.settle();
            replay(spool);
        }
    }

    private void replay(Spool held) throws IOException {
        spool = null;
        try (held) {
            held.forEach(record -> offer(routes.get(record.route()), record.raws()));
        }
    }

    @Override
    public void close() throws IOException {
        if (spool != null) {
            spool.close();
        }
    }
}
