package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The expressions of switches and loops, in the hub's one language. They read the task's parameters as a record. */
public final class Decisions {
    private static final String BY_PARAMETER = "value-param";
    private static final String BY_FORMULA = "cel";

    private Decisions() {}

    public static String caseOf(TaskSpec decision, ObjectNode input) {
        String expression = requireNonNull(decision.expression());
        if (!BY_FORMULA.equals(decision.evaluatorType())) {
            JsonNode value = input.path(expression);
            return value.isContainerNode() ? value.toString() : value.asText("");
        }
        return evaluated(() -> requireNonNullElse(
                scope(decision).formula(expression, FieldType.TEXT).evaluate(row(input)), ""));
    }

    public static boolean repeats(TaskSpec loop, ObjectNode input, int iteration) {
        return evaluated(() -> condition(loop).test(row(input), Integer.toString(iteration)));
    }

    static void check(TaskSpec task, Problems problems) {
        String expression = task.expression();
        if (task.loopCondition() != null) {
            problems.at("loopCondition").attempt(() -> condition(task));
        }
        if (expression == null) {
            return;
        }
        switch (requireNonNullElse(task.evaluatorType(), BY_PARAMETER)) {
            case BY_FORMULA ->
                problems.at("expression").attempt(() -> scope(task).formula(expression, FieldType.TEXT));
            case BY_PARAMETER -> {
                if (!task.inputParameters().has(expression)) {
                    problems.at("expression").add("inputParameters has no '" + expression + "'");
                }
            }
            default -> problems.at("evaluatorType").add("must be " + BY_PARAMETER + " or " + BY_FORMULA);
        }
    }

    private static Condition condition(TaskSpec loop) {
        return scope(loop).withVariable("iteration", FieldType.INTEGER).condition(requireNonNull(loop.loopCondition()));
    }

    private static Scope scope(TaskSpec task) {
        List<Field> fields = new ArrayList<>();
        task.inputParameters()
                .fieldNames()
                .forEachRemaining(name -> fields.add(new Field(fields.size() + 1, name, FieldType.JSON, false)));
        return Scope.of(new Table("inputParameters", fields, List.of(), null));
    }

    private static Row row(ObjectNode input) {
        @Nullable String[] values = new String[input.size()];
        int index = 0;
        for (JsonNode value : input) {
            values[index++] = value.isNull() ? null : value.toString();
        }
        return Row.of(1, values);
    }

    private static <T> T evaluated(Supplier<T> expression) {
        try {
            return expression.get();
        } catch (ExpressionFailure failure) {
            throw Refusal.invalid("Its expression has no result: " + failure.getMessage());
        }
    }
}
