package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code job.json}. */
public record Program(
        String schema,
        String key,
        @Nullable String title,
        @Nullable String description,
        List<UserInput> userInputs,
        List<TaskSpec> tasks,
        ObjectNode outputParameters,
        int timeoutSeconds) {
    public Program {
        schema = requireNonNullElse(schema, "1.0");
        userInputs = requireNonNullElse(userInputs, List.of());
        outputParameters = requireNonNullElse(outputParameters, Json.MAPPER.createObjectNode());
    }

    /** The program of a task that runs alone. */
    public static Program of(String task) {
        TaskSpec only = new TaskSpec(
                task,
                "task",
                null,
                TaskSpec.Type.SUB_WORKFLOW,
                false,
                Json.MAPPER.createObjectNode(),
                null,
                null,
                Map.of(),
                List.of(),
                null,
                List.of());
        return new Program("1.0", task, null, null, List.of(), List.of(only), Json.MAPPER.createObjectNode(), 0);
    }

    /** The input with its defaults filled in. Refuses one that does not fit. */
    public ObjectNode accept(ObjectNode given) {
        Problems problems = new Problems().at("input");
        ObjectNode accepted = Json.MAPPER.createObjectNode();
        for (UserInput input : userInputs) {
            accepted.set(input.key(), input.accept(given.path(input.key()), problems.at(input.key())));
        }
        for (Map.Entry<String, JsonNode> member : given.properties()) {
            if (UserInput.OF_WORKFLOWS.contains(member.getKey())) {
                accepted.set(member.getKey(), member.getValue());
            } else if (!accepted.has(member.getKey())) {
                problems.at(member.getKey()).add("is not an input of this job");
            }
        }
        problems.refuseIfAny();
        return accepted;
    }
}
