package io.crossdock.web.console;

import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What was typed into a form, and what is wrong with it. */
public final class Form {
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final List<Problems.Problem> problems = new ArrayList<>();

    /** Sets what a field shows at first. Null leaves it empty. */
    public Form with(String name, @Nullable Object value) {
        return withAll(name, value == null ? List.of() : List.of(value));
    }

    public Form withAll(String name, Collection<?> all) {
        values.put(name, all.stream().map(Object::toString).toList());
        return this;
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** Exactly as typed; empty if the field is absent. */
    public String value(String name) {
        return values(name).stream().findFirst().orElse("");
    }

    public List<String> values(String name) {
        return values.getOrDefault(name, List.of());
    }

    /** Without surrounding spaces; null if nothing is left. */
    public @Nullable String text(String name) {
        return value(name).isBlank() ? null : value(name).strip();
    }

    public String required(String name) {
        return as(name, String.class).orElseThrow(() -> refusal(name, "Fill this in"));
    }

    /** A number, a constant or a duration. What is not one is refused, at this field. */
    public <T> Optional<T> as(String name, Class<T> type) {
        Problems found = new Problems();
        Optional<T> value = Optional.ofNullable(text(name))
                .flatMap(text -> Documents.bind(TextNode.valueOf(text), type, found.at(name)));
        found.refuseIfAny();
        return value;
    }

    public boolean isChecked(String name) {
        return value(name).equals("true");
    }

    /** Runs work whose refusal is about one field. */
    public <T> T at(String name, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw refusal.kind() == Refusal.Kind.INVALID && refusal.details() == null
                    ? refusal(name, refusal.getMessage())
                    : refusal;
        }
    }

    /** A refusal to throw, which the form shows at this field. */
    public static Refusal refusal(String name, String message) {
        return new Refusal(Refusal.Kind.INVALID, message) {
            @Override
            public Record details() {
                return new Problems.Details(List.of(new Problems.Problem(name, message)));
            }
        };
    }

    public void reject(String name, String message) {
        problems.add(new Problems.Problem(name, message));
    }

    /** Each problem goes to the field that its path names, once {@code prefix} is taken off. */
    public void reject(Refusal refusal, String prefix) {
        if (refusal.details() instanceof Problems.Details details) {
            details.problems()
                    .forEach(problem -> reject(
                            problem.path().startsWith(prefix)
                                    ? problem.path().substring(prefix.length())
                                    : problem.path(),
                            problem.message()));
        } else {
            reject("", refusal.getMessage());
        }
    }

    public boolean hasErrors() {
        return !problems.isEmpty();
    }

    public @Nullable String error(String name) {
        String all = problems.stream()
                .filter(problem -> name.equals(fieldOf(problem)))
                .map(problem -> Words.sentence(problem.message()))
                .collect(Collectors.joining(" "));
        return all.isEmpty() ? null : all;
    }

    /** Those that belong to no field that was sent. */
    public List<String> otherErrors() {
        return problems.stream()
                .filter(problem -> fieldOf(problem) == null)
                .map(problem -> problem.path().isEmpty()
                        ? Words.sentence(problem.message())
                        : problem.path() + ": " + problem.message())
                .toList();
    }

    /** The field with the longest name that is the problem's path, or leads to it. */
    private @Nullable String fieldOf(Problems.Problem problem) {
        String path = problem.path();
        return values.keySet().stream()
                .filter(name -> path.equals(name) || path.startsWith(name + ".") || path.startsWith(name + "["))
                .max(Comparator.comparingInt(String::length))
                .orElse(null);
    }
}
