package io.crossdock.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.accounts.Variables;
import io.crossdock.jobs.program.Progress;
import io.crossdock.jobs.program.Reference;
import io.crossdock.jobs.program.Template;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What references stand for at one point of an execution. A protected variable never becomes a value. */
final class Values {
    private static final JsonNode CONCEALED = TextNode.valueOf("(protected)");

    private final Execution execution;
    private final Progress progress;
    private final Steps steps;
    private final Variables variables;
    private final Map<String, JsonNode> results = new HashMap<>();

    Values(Execution execution, Progress progress, Steps steps, Variables variables) {
        this.execution = execution;
        this.progress = progress;
        this.steps = steps;
        this.variables = variables;
    }

    /** A task would act on a stand-in as if it were the value, so here a protected variable is an error. */
    ObjectNode fillInput(ObjectNode template) {
        return (ObjectNode) Template.fill(
                template,
                reference -> of(reference)
                        .orElseThrow(() -> Refusal.invalid("The variable '" + reference.name()
                                + "' is protected, so it can serve only as an apiKey")));
    }

    ObjectNode fillOutput(ObjectNode template) {
        return (ObjectNode) Template.fill(template, reference -> of(reference).orElse(CONCEALED));
    }

    String apiKey(JsonNode template) {
        return global(Template.sole(template).orElseThrow()).value();
    }

    private Optional<JsonNode> of(Reference reference) {
        String name = reference.name();
        return switch (reference.origin()) {
            case INPUT -> Optional.of(reference.within(execution.input().path(name)));
            case VARIABLE -> Optional.of(reference.within(progress.variables().path(name)));
            case TASK -> Optional.of(reference.within(results.computeIfAbsent(name, this::result)));
            case GLOBAL_VARIABLE ->
                Optional.of(global(reference))
                        .filter(variable -> !variable.secret())
                        .map(variable -> TextNode.valueOf(variable.value()));
        };
    }

    /** A loop's tasks may ask for its iteration before it has ever ended. */
    private JsonNode result(String task) {
        JsonNode result = steps.result(execution.id(), task);
        if (progress.iteration(task) == 0) {
            return result;
        }
        ObjectNode loop = result instanceof ObjectNode ended
                ? ended
                : Json.MAPPER.createObjectNode().put("status", "RUNNING").putNull("error");
        loop.putObject("output").put("iteration", progress.iteration(task));
        return loop;
    }

    private Variables.Revealed global(Reference reference) {
        return variables
                .reveal(execution.ownerId(), reference.name())
                .orElseThrow(() -> Refusal.invalid("The job's owner has no variable '" + reference.name() + "'"));
    }
}
