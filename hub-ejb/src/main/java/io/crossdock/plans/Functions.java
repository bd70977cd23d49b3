package io.crossdock.plans;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.Plan;
import io.crossdock.platform.Json;
import io.crossdock.records.FieldType;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Scope;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that plans have beyond those of every expression. */
public record Functions(Map<String, Lookup> lookups, Counterparts counterparts) {
    static final String LOOKUP = "lookup";
    static final String COUNTERPART = "counterpart";

    /** A record needs the counterpart of another, which has none yet. */
    static final class Awaiting extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient Verdict.Waiting verdict;

        Awaiting(Verdict.Waiting verdict) {
            super(null, null, false, false);
            this.verdict = verdict;
        }
    }

    public static Set<String> lookupsOf(Plan plan) {
        return firstArguments(LOOKUP, expressionsOf(plan));
    }

    /** The plans whose counterparts this one asks for. */
    public static Set<String> plansOf(Plan plan) {
        return firstArguments(COUNTERPART, expressionsOf(plan));
    }

    static Set<String> firstArguments(String function, Stream<String> expressions) {
        Pattern call = Pattern.compile("\\b" + function + "\\s*\\(\\s*['\"]([^'\"]*)['\"]");
        return expressions
                .flatMap(text -> call.matcher(text).results())
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Both take a key of any type, which comes as JSON. */
    Scope scopeOf(Table table) {
        return Scope.of(table)
                .withFunction(LOOKUP, List.of(FieldType.TEXT, FieldType.JSON), FieldType.TEXT, this::lookUp)
                .withFunction(COUNTERPART, List.of(FieldType.TEXT, FieldType.JSON), FieldType.TEXT, this::counterpart);
    }

    private @Nullable String lookUp(List<@Nullable String> arguments) {
        String name = String.valueOf(arguments.get(0));
        Lookup table = lookups.get(name);
        if (table == null) {
            throw new ExpressionFailure("the first argument of lookup must be a look-up table's name in quotes");
        }
        return table.translate(
                name, parts(arguments.get(1)).stream().findFirst().orElse(null));
    }

    private @Nullable String counterpart(List<@Nullable String> arguments) {
        String plan = String.valueOf(arguments.get(0));
        List<String> key = parts(arguments.get(1));
        if (key.isEmpty()) {
            return null;
        }
        return counterparts
                .find(plan, key)
                .orElseThrow(() -> new Awaiting(new Verdict.Waiting(
                        "The record " + key + " of the plan '" + plan + "' has no counterpart yet", key)));
    }

    private static List<String> parts(@Nullable String json) {
        if (json == null) {
            return List.of();
        }
        JsonNode value = Json.read(json, JsonNode.class);
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(part -> part.isNumber()
                        ? part.decimalValue().stripTrailingZeros().toPlainString()
                        : part.asText())
                .toList();
    }

    private static Stream<String> expressionsOf(Plan plan) {
        return Stream.concat(
                Optional.ofNullable(plan.condition()).stream(), expressionsOf(plan.map(), plan.children()));
    }

    private static Stream<String> expressionsOf(
            @Nullable Map<String, String> map, @Nullable Map<String, Plan.Child> children) {
        return Stream.concat(
                map == null ? Stream.empty() : map.values().stream(),
                children == null
                        ? Stream.empty()
                        : children.values().stream().flatMap(child -> expressionsOf(child.map(), child.children())));
    }
}
