package io.crossdock.records.expressions;

import io.crossdock.records.Row;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled expression that is true or false. An empty result is false. */
public final class Condition {
    private final String text;
    private final Term term;
    private final Set<Integer> fields;

    Condition(String text, Term term, Set<Integer> fields) {
        this.text = text;
        this.term = term;
        this.fields = fields;
    }

    /**
     * Takes a value for each of the scope's variables.
     *
     * @throws ExpressionFailure if there is no result for this row
     */
    public boolean test(Row row, @Nullable String... variables) {
        return Values.isTrue(term.evaluate(row, variables));
    }

    /** The indexes of the fields that it reads. */
    public Set<Integer> fields() {
        return fields;
    }

    /** As it was written. */
    @Override
    public String toString() {
        return text;
    }
}
