package io.crossdock.records.expressions;

import static io.crossdock.records.expressions.Type.A;
import static io.crossdock.records.expressions.Type.NUMBER;
import static io.crossdock.records.expressions.Type.WHOLE;
import static io.crossdock.records.expressions.Type.WIDEST;

import io.crossdock.records.FieldType;
import io.crossdock.records.values.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Exact arithmetic. */
final class NumberFunctions {
    private NumberFunctions() {}

    static void addTo(Library library) {
        library.addStrict("-_", a -> a.number(0).negate()).gives(WIDEST, NUMBER);
        library.addStrict("_*_", a -> Values.bounded(a.number(0).multiply(a.number(1))))
                .gives(WIDEST, NUMBER, NUMBER);
        library.addStrict("_/_", a -> Values.bounded(a.number(0).divide(divisor(a), MathContext.DECIMAL128)))
                .gives(NUMBER, NUMBER, NUMBER);
        library.addStrict("_%_", a -> a.number(0).remainder(divisor(a))).gives(WIDEST, NUMBER, NUMBER);
        library.addStrict("abs", a -> a.number(0).abs()).gives(WIDEST, NUMBER);
        library.addStrict("min", a -> a.number(0).min(a.number(1))).gives(WIDEST, NUMBER, NUMBER);
        library.addStrict("max", a -> a.number(0).max(a.number(1))).gives(WIDEST, NUMBER, NUMBER);
        rounding(library, "round", RoundingMode.HALF_UP);
        rounding(library, "floor", RoundingMode.FLOOR);
        rounding(library, "ceil", RoundingMode.CEILING);
        library.addStrict("decimal double", a -> Operators.convert(FieldType.DECIMAL, a.get(0)))
                .gives(NUMBER, A)
                .checks(0, text -> Values.canonical(FieldType.DECIMAL, text));
        library.addStrict(
                        "int",
                        a -> Operators.convert(FieldType.DECIMAL, a.get(0)) instanceof BigDecimal number
                                ? number.setScale(0, RoundingMode.DOWN)
                                : null)
                .gives(WHOLE, A);
    }

    private static void rounding(Library library, String name, RoundingMode mode) {
        library.addStrict(name, a -> a.number(0).setScale(a.size() == 1 ? 0 : places(a.count(1)), mode))
                .gives(WHOLE, NUMBER)
                .gives(NUMBER, NUMBER, NUMBER);
    }

    private static int places(int places) {
        if (Math.abs(places) > Numbers.MOST_DIGITS) {
            throw new ExpressionFailure("cannot round to " + places + " places");
        }
        return places;
    }

    private static BigDecimal divisor(Arguments a) {
        if (a.number(1).signum() == 0) {
            throw new ExpressionFailure("division by zero");
        }
        return a.number(1);
    }
}
