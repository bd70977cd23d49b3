package io.crossdock.records.expressions;

import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled expression that gives a field's value. */
public final class Formula {
    private final FieldType type;
    private final Term term;
    private final Set<Integer> fields;
    private final int plainField;

    Formula(FieldType type, Term term, Set<Integer> fields, int plainField) {
        this.type = type;
        this.term = term;
        this.fields = fields;
        this.plainField = plainField;
    }

    public FieldType type() {
        return type;
    }

    /**
     * Gives canonical text, or null for empty. Takes a value for each of the scope's variables.
     *
     * @throws ExpressionFailure if there is no result for this row
     */
    public @Nullable String evaluate(Row row, @Nullable String... variables) {
        return plainField >= 0 ? row.value(plainField) : Values.canonical(type, term.evaluate(row, variables));
    }

    /** Whether it reads fields and the row has none of them, so that a delta says nothing about its result. */
    public boolean isAbsent(Row row) {
        return plainField >= 0
                ? row.isAbsent(plainField)
                : !row.absent().isEmpty()
                        && !fields.isEmpty()
                        && fields.stream().allMatch(row::isAbsent);
    }

    /** The indexes of the fields that it reads. */
    public Set<Integer> fields() {
        return fields;
    }

    /** The index of the field, if it only names one and passes its value on unchanged. */
    public OptionalInt plainField() {
        return plainField < 0 ? OptionalInt.empty() : OptionalInt.of(plainField);
    }
}
