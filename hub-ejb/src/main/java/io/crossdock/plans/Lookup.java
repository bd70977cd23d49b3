package io.crossdock.plans;

import io.crossdock.records.expressions.ExpressionFailure;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A look-up table. Without {@code otherwise}, a text that it lacks fails the record. */
public record Lookup(
        @Nullable String description,
        Map<String, String> values,
        @Nullable String otherwise) {
    @Nullable
    String translate(String name, @Nullable String text) {
        if (text == null) {
            return null;
        }
        String found = values.getOrDefault(text, otherwise);
        if (found == null) {
            throw new ExpressionFailure("the look-up table '" + name + "' has no '" + text + "'");
        }
        return found;
    }
}
