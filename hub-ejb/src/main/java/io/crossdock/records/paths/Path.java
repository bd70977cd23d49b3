package io.crossdock.records.paths;

import io.crossdock.platform.Refusal;
import java.util.List;

/** A compiled path. It is immutable, and may be shared by threads. */
public interface Path<N> {
    /**
     * The matches in the document's order.
     *
     * @throws Refusal if the path cannot be applied to this document
     */
    List<N> select(N from);

    /** Whether it starts at the document's root, wherever it is applied. */
    boolean isAbsolute();
}
