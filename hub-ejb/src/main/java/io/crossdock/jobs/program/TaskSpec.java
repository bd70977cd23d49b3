package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task as a job writes it.
 *
 * @param expression of a switch: the parameter that holds its case or, with the {@code evaluatorType} cel, a formula
 */
public record TaskSpec(
        @Nullable String name,
        String taskReferenceName,
        @Nullable String description,
        Type type,
        boolean optional,
        ObjectNode inputParameters,
        @Nullable String evaluatorType,
        @Nullable String expression,
        Map<String, List<TaskSpec>> decisionCases,
        List<TaskSpec> defaultCase,
        @Nullable String loopCondition,
        List<TaskSpec> loopOver) {
    public static final String API_KEY = "apiKey";

    public enum Type {
        SUB_WORKFLOW,
        SWITCH,
        DO_WHILE,
        SET_VARIABLE,
        WAIT,
        TERMINATE
    }

    public TaskSpec {
        type = requireNonNullElse(type, Type.SUB_WORKFLOW);
        inputParameters = requireNonNullElse(inputParameters, Json.MAPPER.createObjectNode());
        decisionCases = requireNonNullElse(decisionCases, Map.of());
        defaultCase = requireNonNullElse(defaultCase, List.of());
        loopOver = requireNonNullElse(loopOver, List.of());
    }

    /** The named task, or else the type. */
    public String label() {
        return type == Type.SUB_WORKFLOW ? requireNonNull(name) : type.name();
    }

    List<List<TaskSpec>> branches() {
        return Stream.concat(decisionCases.values().stream(), Stream.of(defaultCase, loopOver))
                .toList();
    }

    /** This task and all within it. */
    Stream<TaskSpec> tree() {
        return Stream.concat(
                Stream.of(this), branches().stream().flatMap(List::stream).flatMap(TaskSpec::tree));
    }
}
