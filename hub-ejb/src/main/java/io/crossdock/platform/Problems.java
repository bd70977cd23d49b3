package io.crossdock.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Collects what is wrong with a document, each problem with its place. */
public final class Problems {
    public record Problem(String path, String message) {}

    public record Details(List<Problem> problems) {}

    private final String path;
    private final List<Problem> found;

    public Problems() {
        this("", new ArrayList<>());
    }

    private Problems(String path, List<Problem> found) {
        this.path = path;
        this.found = found;
    }

    public Problems at(String key) {
        return new Problems(path.isEmpty() ? key : path + "." + key, found);
    }

    public Problems at(int index) {
        return new Problems(path + "[" + index + "]", found);
    }

    public void add(String message) {
        found.add(new Problem(path, message));
    }

    /** Gives the result of work that may be refused, and makes the refusal a problem of this place. */
    public <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Refusal refusal) {
            add(refusal.getMessage());
            return Optional.empty();
        }
    }

    /** All problems of the document, not only those of this place. */
    public List<Problem> all() {
        return List.copyOf(found);
    }

    public void refuseIfAny() {
        refuseIfAny(Refusal.Kind.INVALID);
    }

    public void refuseIfAny(Refusal.Kind kind) {
        if (found.isEmpty()) {
            return;
        }
        Details details = new Details(all());
        String summary = found.stream()
                .map(problem ->
                        problem.path().isEmpty() ? problem.message() : problem.path() + ": " + problem.message())
                .collect(Collectors.joining("; "));
        throw new Refusal(kind, summary) {
            @Override
            public Record details() {
                return details;
            }
        };
    }
}
