package io.crossdock.records.expressions;

import static io.crossdock.records.expressions.Type.A;
import static io.crossdock.records.expressions.Type.B;
import static io.crossdock.records.expressions.Type.BOOL;
import static io.crossdock.records.expressions.Type.DATE;
import static io.crossdock.records.expressions.Type.INSTANT;
import static io.crossdock.records.expressions.Type.LIST_OF_A;
import static io.crossdock.records.expressions.Type.MAP_A_TO_B;
import static io.crossdock.records.expressions.Type.NUMBER;
import static io.crossdock.records.expressions.Type.SPAN;
import static io.crossdock.records.expressions.Type.TEXT;
import static io.crossdock.records.expressions.Type.WIDEST;

import io.crossdock.records.FieldType;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CEL's operators, under the names that its parser gives them, and the functions about emptiness. */
final class Operators {
    static final String AND = "_&&_";
    static final String OR = "_||_";
    static final String CHOICE = "_?_:_";
    static final String INDEX = "_[_]";
    static final String NOTHING = "null";

    private static final int MOST_ALTERNATIVES = 8;

    private Operators() {}

    static void addTo(Library library) {
        // The binder evaluates the operands of these itself, since it may not evaluate all of them.
        library.add(AND + " " + OR, a -> null).gives(BOOL, BOOL, BOOL);
        library.add(CHOICE, a -> null).gives(A, BOOL, A, A);

        library.add(NOTHING, a -> null).gives(A);
        library.add("!_", a -> !Values.isTrue(a.get(0))).gives(BOOL, BOOL);
        library.add("_==_", a -> Values.equal(a.get(0), a.get(1))).gives(BOOL, A, A);
        library.add("_!=_", a -> !Values.equal(a.get(0), a.get(1))).gives(BOOL, A, A);
        ordering(library, "_<_", order -> order < 0);
        ordering(library, "_<=_", order -> order <= 0);
        ordering(library, "_>_", order -> order > 0);
        ordering(library, "_>=_", order -> order >= 0);
        library.add("@in", Operators::isIn).gives(BOOL, A, LIST_OF_A).gives(BOOL, A, MAP_A_TO_B);
        library.addStrict(INDEX, Operators::member).gives(A, LIST_OF_A, NUMBER).gives(B, MAP_A_TO_B, A);
        library.add("_+_", Operators::sum)
                .gives(WIDEST, NUMBER, NUMBER)
                .gives(TEXT, TEXT, TEXT)
                .gives(INSTANT, INSTANT, SPAN);
        library.addStrict("_-_", Operators::difference)
                .gives(WIDEST, NUMBER, NUMBER)
                .gives(INSTANT, INSTANT, SPAN)
                .gives(SPAN, INSTANT, INSTANT);

        library.add("has", a -> !Values.isEmpty(a.get(0))).gives(BOOL, A);
        library.add("isEmpty", a -> Values.isEmpty(a.get(0))).gives(BOOL, A);
        Library.Entry coalesce = library.add("coalesce", Operators::firstPresent);
        for (int count = 2; count <= MOST_ALTERNATIVES; count++) {
            coalesce.gives(A, Collections.nCopies(count, A).toArray(Type[]::new));
        }
        library.addStrict("bool", a -> convert(FieldType.BOOLEAN, a.get(0))).gives(BOOL, A);
    }

    static @Nullable Object convert(FieldType type, @Nullable Object value) {
        return Values.of(type, Values.canonical(type, value));
    }

    private static void ordering(Library library, String name, IntPredicate test) {
        Library.Entry entry = library.add(
                name,
                a -> !Values.isEmpty(a.get(0))
                        && !Values.isEmpty(a.get(1))
                        && test.test(Values.compare(a.present(0), a.present(1))));
        Stream.of(NUMBER, TEXT, DATE, INSTANT, SPAN).forEach(type -> entry.gives(BOOL, type, type));
    }

    private static boolean isIn(Arguments a) {
        return a.get(1) instanceof Map<?, ?> map
                ? map.containsKey(Values.key(a.get(0)))
                : a.list(1).stream().anyMatch(item -> Values.equal(a.get(0), item));
    }

    private static @Nullable Object member(Arguments a) {
        if (a.get(0) instanceof Map<?, ?> map) {
            return map.get(Values.key(a.get(1)));
        }
        List<?> list = a.list(0);
        int index = a.count(1);
        return index >= 0 && index < list.size() ? list.get(index) : null;
    }

    private static @Nullable Object sum(Arguments a) {
        if (a.get(0) instanceof String || a.get(1) instanceof String) {
            TextFunctions.checkLength((long) a.text(0).length() + a.text(1).length());
            return a.text(0) + a.text(1);
        }
        if (a.get(0) == null || a.get(1) == null) {
            return null;
        }
        return a.get(0) instanceof Instant instant
                ? instant.plus(Values.as(Duration.class, a.get(1)))
                : a.number(0).add(a.number(1));
    }

    private static Object difference(Arguments a) {
        if (a.get(0) instanceof Instant instant) {
            return a.get(1) instanceof Instant earlier
                    ? Duration.between(earlier, instant)
                    : instant.minus(Values.as(Duration.class, a.get(1)));
        }
        return a.number(0).subtract(a.number(1));
    }

    private static @Nullable Object firstPresent(Arguments a) {
        for (int i = 0; i < a.size(); i++) {
            if (!Values.isEmpty(a.get(i))) {
                return a.get(i);
            }
        }
        return null;
    }
}
