package io.crossdock.records.expressions;

import static java.util.Objects.requireNonNull;

import io.crossdock.records.Limits;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that a function is called with. */
final class Arguments {
    private final @Nullable Object[] values;

    Arguments(@Nullable Object[] values) {
        this.values = values;
    }

    int size() {
        return values.length;
    }

    @Nullable
    Object get(int index) {
        return values[index];
    }

    Object present(int index) {
        return requireNonNull(values[index]);
    }

    String text(int index) {
        return values[index] == null ? "" : Values.as(String.class, values[index]);
    }

    BigDecimal number(int index) {
        return Values.as(BigDecimal.class, values[index]);
    }

    /** A position, length or count. */
    int count(int index) {
        BigDecimal number = number(index);
        if (number.stripTrailingZeros().scale() > 0
                || number.abs().compareTo(BigDecimal.valueOf(Limits.FIELD.most())) > 0) {
            throw new ExpressionFailure(Values.text(number) + " is not a whole number of at most a million");
        }
        return number.intValue();
    }

    List<?> list(int index) {
        return values[index] == null ? List.of() : Values.as(List.class, values[index]);
    }
}
