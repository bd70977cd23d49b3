package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which items a caller wants to see.
 *
 * @param partition by default the first; {@code *} means all
 * @param includedFieldKeys by default every field
 */
public record ItemQuery(
        @Nullable String partition,
        @Nullable Criteria criteria,
        @Nullable List<String> includedFieldKeys) {
    public static final String ALL_PARTITIONS = "*";

    Selection on(Side side) {
        return new Selection(
                side,
                requireNonNullElse(partition, side.table().partitions().get(0).key()),
                criteria);
    }
}
