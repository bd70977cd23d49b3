package io.crossdock.records.paths;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.records.Upload;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of document and its paths. What is malformed is turned down with a {@link Refusal}.
 *
 * @param <N> a place in a document
 */
public interface Dialect<N> {
    N parse(Upload document) throws IOException;

    Path<N> path(String text);

    /** The records at the places that a path has found: a list stands for its items. */
    List<N> records(List<N> found);

    /** Null unless this is a single value that is not empty. A number has its exact digits. */
    @Nullable
    String text(N found);

    JsonNode value(N found);

    /** As {@link #value}, with numbers and booleans recognised where the format has no types. */
    JsonNode typedValue(N found);
}
