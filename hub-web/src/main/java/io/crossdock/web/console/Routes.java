package io.crossdock.web.console;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Leads a request to its handler. A pattern is a path below {@code /console}, such as {@code /events/{id}}. */
public final class Routes {
    public interface Handler {
        Answer answer(Visit visit) throws IOException;
    }

    enum Access {
        USERS,
        ANYBODY
    }

    record Route(String method, List<String> pattern, Access access, Handler handler) {
        boolean matches(String wantedMethod, List<String> path) {
            return method.equals(wantedMethod)
                    && path.size() == pattern.size()
                    && IntStream.range(0, path.size())
                            .allMatch(i ->
                                    isVariable(pattern.get(i)) || pattern.get(i).equals(path.get(i)));
        }

        long variables() {
            return pattern.stream().filter(Route::isVariable).count();
        }

        private static boolean isVariable(String segment) {
            return segment.startsWith("{");
        }
    }

    private final List<Route> routes = new ArrayList<>();

    Routes() {}

    public void get(String pattern, Handler handler) {
        add("GET", pattern, Access.USERS, handler);
    }

    /** Whatever changes something is a POST, which only the console's own pages can send. */
    public void post(String pattern, Handler handler) {
        add("POST", pattern, Access.USERS, handler);
    }

    void add(String method, String pattern, Access access, Handler handler) {
        routes.add(new Route(method, segments(pattern), access, handler));
    }

    /** A line for each route. */
    @Override
    public String toString() {
        return routes.stream()
                .map(route -> route.access() + " " + route.method() + " /" + String.join("/", route.pattern()))
                .collect(Collectors.joining("\n"));
    }

    /** A fixed segment wins over a variable one. */
    Optional<Route> find(String method, List<String> path) {
        return routes.stream()
                .filter(route -> route.matches(method, path))
                .min(Comparator.comparingLong(Route::variables));
    }

    static List<String> segments(String path) {
        return Stream.of(path.split("/", -1))
                .filter(segment -> !segment.isEmpty())
                .toList();
    }
}
