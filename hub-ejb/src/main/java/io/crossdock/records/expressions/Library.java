package io.crossdock.records.expressions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Functions and operators by name. One body serves all signatures of a name. */
final class Library {
    interface Body {
        @Nullable
        Object apply(Arguments arguments);
    }

    record Signature(Type result, List<Type> parameters) {}

    /** A check of one argument, made when compiling if that argument is a literal. */
    record LiteralCheck(int argument, Consumer<String> check) {}

    record Entry(Body body, List<Signature> signatures, List<LiteralCheck> checks) {
        Entry(Body body) {
            this(body, new ArrayList<>(), new ArrayList<>());
        }

        /** Adds a signature. */
        Entry gives(Type result, Type... parameters) {
            signatures.add(new Signature(result, List.of(parameters)));
            return this;
        }

        Entry checks(int argument, Consumer<String> check) {
            checks.add(new LiteralCheck(argument, check));
            return this;
        }
    }

    private final Map<String, Entry> entries = new HashMap<>();

    static Library standard() {
        Library library = new Library();
        Operators.addTo(library);
        TextFunctions.addTo(library);
        NumberFunctions.addTo(library);
        TimeFunctions.addTo(library);
        return library;
    }

    /** Adds a function that sees empty arguments, under each of the space-separated names. */
    Entry add(String names, Body body) {
        Entry entry = new Entry(body);
        Pattern.compile(" ").splitAsStream(names).forEach(name -> entries.put(name, entry));
        return entry;
    }

    /** Adds a function that is empty if an argument is. */
    Entry addStrict(String names, Body body) {
        return add(names, arguments -> {
            for (int i = 0; i < arguments.size(); i++) {
                if (Values.isEmpty(arguments.get(i))) {
                    return null;
                }
            }
            return body.apply(arguments);
        });
    }

    @Nullable
    Entry find(String name) {
        return entries.get(name);
    }
}
