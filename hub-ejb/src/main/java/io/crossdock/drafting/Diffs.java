package io.crossdock.drafting;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Definitions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a document would change, setting by setting. It compares stored forms, which hold no secret. */
@ApplicationScoped
public class Diffs {
    /** A value is null on the side that lacks the setting. */
    public record Difference(
            String path, @Nullable JsonNode from, @Nullable JsonNode to) {}

    /** An update without differences changes only a secret, or the order of something. */
    public record Diff(String section, String name, Definitions.Change change, List<Difference> differences) {}

    @Inject
    Definitions definitions;

    /** It is refused for the same reasons as applying the document. */
    public List<Diff> of(Caller caller, JsonNode document) {
        Definitions.Rehearsal rehearsal = definitions.rehearse(caller, document);
        return rehearsal.changes().stream()
                .map(entry -> new Diff(
                        entry.section(),
                        entry.name(),
                        entry.change(),
                        between(
                                        "",
                                        rehearsal.before().path(entry.section()).path(entry.name()),
                                        rehearsal.after().path(entry.section()).path(entry.name()))
                                .toList()))
                .toList();
    }

    private static Stream<Difference> between(String path, JsonNode from, JsonNode to) {
        if (from.toString().equals(to.toString())) {
            return Stream.empty();
        }
        if (to.isObject() && (from.isObject() || path.isEmpty())) {
            return Sets.union(keys(to), keys(from)).stream()
                    .flatMap(key -> between(path.isEmpty() ? key : path + "." + key, from.path(key), to.path(key)));
        }
        if (from.isArray()
                && to.isArray()
                && (from.path(0).isObject() || to.path(0).isObject())) {
            return IntStream.range(0, Math.max(from.size(), to.size()))
                    .boxed()
                    .flatMap(index -> between(path + "[" + index + "]", from.path(index), to.path(index)));
        }
        return Stream.of(new Difference(path, from.isMissingNode() ? null : from, to.isMissingNode() ? null : to));
    }

    private static Set<String> keys(JsonNode object) {
        return object.propertyStream().map(Map.Entry::getKey).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
