package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.catalog.When;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How suggestions are collected: a table's standing rule, or the parameters of one collection.
 *
 * @param when only in a table's definition
 * @param exist what becomes of a suggestion that matches an item
 * @param missing what becomes of one that matches none
 */
public record Collecting(When when, Exist exist, Matching matching, boolean handleDeletedValues, Missing missing) {
    public Collecting {
        when = requireNonNullElse(when, new When(When.Mode.PUBLISHED, null));
        missing = requireNonNullElse(missing, Missing.CREATE);
    }

    public enum Exist {
        SUGGEST,
        UPDATE
    }

    public enum Missing {
        CREATE,
        REJECT
    }

    public record Matching(
            String first,
            @Nullable String second,
            @Nullable String third,
            @Nullable String fourth,
            @Nullable String fifth) {
        /** In the order in which they are tried. */
        public List<String> keys() {
            return Stream.of(first, second, third, fourth, fifth)
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
        }
    }
}
