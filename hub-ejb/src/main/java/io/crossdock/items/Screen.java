package io.crossdock.items;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a supplier may do with a shared table's fields. The first identifier is part of every screen.
 *
 * @param see by default every field
 * @param send by default those that it sees
 */
public record Screen(@Nullable List<String> see, @Nullable List<String> send) {
    boolean shows(ItemField field) {
        return see == null || field.isFirst() || see.contains(field.key());
    }

    boolean sends(ItemField field) {
        return shows(field) && (send == null || field.isFirst() || send.contains(field.key()));
    }
}
