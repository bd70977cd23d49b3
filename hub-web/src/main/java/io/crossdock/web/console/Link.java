package io.crossdock.web.console;

import com.google.common.net.PercentEscaper;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An address in the console. What goes into it is escaped, so any name or key may. */
public record Link(String path, List<Map.Entry<String, String>> query) {
    static final String ROOT = "/console";

    private static final PercentEscaper ESCAPER = new PercentEscaper("-._~:@", false);

    /** {@code to("events", 7)} is {@code /console/events/7}. */
    public static Link to(Object... segments) {
        return new Link(ROOT, List.of()).below(segments);
    }

    public Link below(Object... segments) {
        return new Link(
                path
                        + Stream.of(segments)
                                .map(segment -> "/" + ESCAPER.escape(segment.toString()))
                                .collect(Collectors.joining()),
                List.of());
    }

    /** Replaces a parameter. Null removes it. */
    public Link with(String name, @Nullable Object value) {
        return withAll(name, value == null ? List.of() : List.of(value));
    }

    public Link withAll(String name, Collection<?> values) {
        return new Link(
                path,
                Stream.concat(
                                query.stream()
                                        .filter(parameter -> !parameter.getKey().equals(name)),
                                values.stream().map(value -> Map.entry(name, value.toString())))
                        .toList());
    }

    public boolean has(String name) {
        return query.stream().anyMatch(parameter -> parameter.getKey().equals(name));
    }

    public String url() {
        return query.isEmpty()
                ? path
                : query.stream()
                        .map(parameter ->
                                ESCAPER.escape(parameter.getKey()) + "=" + ESCAPER.escape(parameter.getValue()))
                        .collect(Collectors.joining("&", path + "?", ""));
    }
}
