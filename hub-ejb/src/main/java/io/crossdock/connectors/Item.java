package io.crossdock.connectors;

import io.crossdock.records.Row;
import io.crossdock.records.writing.Nested;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record on its way to a target.
 *
 * @param key in its source table; empty if that has none
 * @param row in its {@link Shape#table}
 * @param counterpart the target's own id of it, where that is known
 * @param children a list for each of its {@link Shape#children}
 */
public record Item(List<String> key, Row row, @Nullable String counterpart, List<List<Item>> children)
        implements Nested {}
