package io.crossdock.records.expressions;

import io.crossdock.platform.Refusal;
import io.crossdock.records.Row;
import java.time.DateTimeException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled part of an expression. */
interface Term {
    @Nullable
    Object evaluate(Row row, @Nullable String[] variables);

    /** A literal, or a list or map of literals, which is built once. */
    record Constant(@Nullable Object value) implements Term {
        @Override
        public @Nullable Object evaluate(Row row, @Nullable String[] variables) {
            return value;
        }
    }

    static Term call(Library.Body body, List<Term> arguments) {
        Term[] terms = arguments.toArray(Term[]::new);
        return (row, variables) -> {
            @Nullable Object[] values = new Object[terms.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = terms[i].evaluate(row, variables);
            }
            try {
                return body.apply(new Arguments(values));
            } catch (DateTimeException
                    | ArithmeticException
                    | IllegalArgumentException
                    | IndexOutOfBoundsException
                    | Refusal e) {
                throw new ExpressionFailure(String.valueOf(e.getMessage()));
            }
        };
    }

    /** As in CEL, a deciding operand wins over a failing one on either side. */
    static Term logical(Term left, Term right, Boolean deciding) {
        return (row, variables) -> {
            try {
                if (deciding == Values.isTrue(left.evaluate(row, variables))) {
                    return deciding;
                }
            } catch (ExpressionFailure failure) {
                if (deciding == Values.isTrue(right.evaluate(row, variables))) {
                    return deciding;
                }
                throw failure;
            }
            return Values.isTrue(right.evaluate(row, variables));
        };
    }

    static Term choice(Term test, Term ifTrue, Term otherwise) {
        return (row, variables) ->
                (Values.isTrue(test.evaluate(row, variables)) ? ifTrue : otherwise).evaluate(row, variables);
    }
}
