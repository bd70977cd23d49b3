package io.crossdock.connectors;

import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;

/** A connector that the hub fetches publications from. */
public interface Source<S> extends Connector<S> {
    /** Checks a source when it is saved. */
    void check(SourceSpec spec, Schema schema, Problems problems);

    /** Publishes what is there now: nothing, one publication or several. Any exception ends the run. */
    void fetch(S settings, Reach reach, Fetch fetch);
}
