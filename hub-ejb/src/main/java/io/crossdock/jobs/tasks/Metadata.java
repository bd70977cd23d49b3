package io.crossdock.jobs.tasks;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named value of a report's line, or a named collection of such values. */
public record Metadata(
        String name, @Nullable String value, @Nullable List<Metadata> members) {
    public static Metadata of(String name, @Nullable Object value) {
        return new Metadata(name, value == null ? null : value.toString(), null);
    }

    public static Metadata collection(String name, List<Metadata> members) {
        return new Metadata(name, null, members);
    }

    /** In the map's order. */
    public static Metadata collection(String name, Map<String, String> members) {
        return collection(
                name,
                members.entrySet().stream()
                        .map(member -> of(member.getKey(), member.getValue()))
                        .toList());
    }
}
