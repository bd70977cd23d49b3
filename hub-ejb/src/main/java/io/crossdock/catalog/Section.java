package io.crossdock.catalog;

import io.crossdock.platform.Problems;
import java.util.List;

/**
 * One top-level key of a definitions document, found through CDI.
 *
 * @param <S> the record that each of its entries binds to
 */
public interface Section<S> {
    /** A name in another section, and the key under which it is given. */
    record Reference(Class<?> specType, String name, String key) {}

    String name();

    /** Sections are exported and saved in this order, so each comes after those that it refers to. */
    int order();

    Class<S> specType();

    /** What must exist for this to work. */
    default List<Reference> references(S spec) {
        return List.of();
    }

    /** Called when this or something that it refers to changes, and only if all its references exist. */
    default void check(Defined<S> defined, Catalog catalog, Problems problems) {}
}
