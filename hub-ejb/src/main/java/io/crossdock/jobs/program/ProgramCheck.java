package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.jobs.tasks.Task;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds what is wrong with a job before it runs. */
public final class ProgramCheck {
    private static final Pattern WORD = Pattern.compile("[\\w-]{1,100}");

    private final Bundle bundle;
    private final Function<String, Optional<Task<?>>> tasks;
    private final Set<String> inputs = new HashSet<>(UserInput.OF_WORKFLOWS);
    private final Set<String> variables = new HashSet<>();
    private final Set<String> named = new HashSet<>();
    /** The tasks that may have run by now. */
    private final Set<String> earlier = new HashSet<>();

    private ProgramCheck(Bundle bundle, Function<String, Optional<Task<?>>> tasks) {
        this.bundle = bundle;
        this.tasks = tasks;
    }

    public static Program checked(Bundle bundle, Function<String, Optional<Task<?>>> tasks) {
        Program program = Documents.bind(bundle.document(), Program.class);
        Problems problems = new Problems();
        new ProgramCheck(bundle, tasks).check(program, problems);
        problems.refuseIfAny();
        return program;
    }

    private void check(Program program, Problems problems) {
        require(program.schema().equals("1.0"), problems.at("schema"), "must be 1.0");
        require(Names.isValid(program.key()), problems.at("key"), Names.RULE);
        require(program.timeoutSeconds() >= 0, problems.at("timeoutSeconds"), "must not be negative");
        require(!program.tasks().isEmpty(), problems.at("tasks"), "must have a task");
        Set<String> declared = new HashSet<>();
        for (int i = 0; i < program.userInputs().size(); i++) {
            UserInput input = program.userInputs().get(i);
            Problems place = problems.at("userInputs").at(i);
            require(
                    WORD.matcher(input.key()).matches() && declared.add(input.key()),
                    place.at("key"),
                    "'" + input.key() + "' must be a word that no other input has");
            require(
                    (input.type() == UserInput.Type.SELECT) != input.options().isEmpty(),
                    place.at("options"),
                    "are for an input of type SELECT, which needs them");
            if (input.fallback() != null && !input.fallback().isNull()) {
                input.accept(input.fallback(), place.at("default"));
            }
        }
        inputs.addAll(declared);
        program.tasks().stream()
                .flatMap(TaskSpec::tree)
                .filter(task -> task.type() == TaskSpec.Type.SET_VARIABLE)
                .forEach(task -> task.inputParameters().fieldNames().forEachRemaining(variables::add));
        checkTasks(program.tasks(), problems.at("tasks"));
        checkValues(program.outputParameters(), problems.at("outputParameters"));
    }

    private void checkTasks(List<TaskSpec> list, Problems problems) {
        for (int i = 0; i < list.size(); i++) {
            checkTask(list.get(i), problems.at(i));
        }
    }

    private void checkTask(TaskSpec task, Problems problems) {
        String name = task.taskReferenceName();
        require(
                WORD.matcher(name).matches() && !name.equals("workflow") && named.add(name),
                problems.at("taskReferenceName"),
                "'" + name + "' must be a word that no other task has, and not 'workflow'");
        boolean switches = task.type() == TaskSpec.Type.SWITCH;
        boolean loops = task.type() == TaskSpec.Type.DO_WHILE;
        require(
                switches
                        ? task.expression() != null && !task.decisionCases().isEmpty()
                        : task.expression() == null
                                && task.decisionCases().isEmpty()
                                && task.defaultCase().isEmpty(),
                problems,
                "a SWITCH, and no other task, has an expression and decisionCases");
        require(
                loops
                        ? task.loopCondition() != null && !task.loopOver().isEmpty()
                        : task.loopCondition() == null && task.loopOver().isEmpty(),
                problems,
                "a DO_WHILE, and no other task, has a loopCondition and tasks in loopOver");
        if (loops) {
            task.tree().forEach(inner -> earlier.add(inner.taskReferenceName()));
        }
        ObjectNode parameters = task.inputParameters().deepCopy();
        Problems place = problems.at("inputParameters");
        switch (task.type()) {
            case SUB_WORKFLOW -> checkNamed(task, parameters, problems);
            case SWITCH, DO_WHILE -> Decisions.check(task, problems);
            case WAIT -> checkFixed(parameters, Controls.Wait.class, place);
            case TERMINATE -> checkFixed(parameters, Controls.Terminate.class, place);
            case SET_VARIABLE -> require(!parameters.isEmpty(), place, "must name a variable");
        }
        checkValues(parameters, place);
        earlier.add(name);
        task.decisionCases()
                .forEach((value, branch) ->
                        checkTasks(branch, problems.at("decisionCases").at(value)));
        checkTasks(task.defaultCase(), problems.at("defaultCase"));
        checkTasks(task.loopOver(), problems.at("loopOver"));
    }

    /** Takes the parameters that hold code out of {@code parameters}. */
    private void checkNamed(TaskSpec task, ObjectNode parameters, Problems problems) {
        Optional<Task<?>> known = Optional.ofNullable(task.name()).flatMap(tasks);
        require(
                known.isPresent(),
                problems.at("name"),
                task.name() == null ? "is required" : "there is no task '" + task.name() + "'");
        Problems place = problems.at("inputParameters");
        for (String code : known.map(Task::codeParameters).orElse(Set.of())) {
            JsonNode value = requireNonNullElse(parameters.remove(code), NullNode.getInstance());
            checkAsset(value, place.at(code));
            require(
                    !value.asText().matches("\\s*\\$\\{[^}]*}\\s*"),
                    place.at(code),
                    "holds code, so it takes no reference; pass the value as data");
        }
        if (parameters.has(TaskSpec.API_KEY)) {
            // Written in the job or typed as an input, a key would be stored in the clear.
            place.at(TaskSpec.API_KEY)
                    .attempt(() -> Template.sole(parameters.get(TaskSpec.API_KEY))
                            .filter(reference -> reference.origin() == Reference.Origin.GLOBAL_VARIABLE)
                            .orElseThrow(() -> Refusal.invalid("must be ${workflow.globalVariables.KEY}")));
        }
    }

    /** Parameters with references have their types only at run time. */
    private static void checkFixed(ObjectNode parameters, Class<?> type, Problems problems) {
        if (!parameters.toString().contains("${")) {
            Documents.bind(parameters, type, problems);
        }
    }

    private void checkValues(JsonNode value, Problems problems) {
        if (value.isObject()) {
            value.properties().forEach(member -> checkValues(member.getValue(), problems.at(member.getKey())));
        } else if (value.isArray()) {
            IntStream.range(0, value.size()).forEach(i -> checkValues(value.get(i), problems.at(i)));
        } else {
            checkAsset(value, problems);
            problems.attempt(() -> Template.fill(value, this::checkReference));
        }
    }

    private JsonNode checkReference(Reference reference) {
        String name = reference.name();
        String lack = switch (reference.origin()) {
            case INPUT -> inputs.contains(name) ? "" : "userInputs has no '" + name + "'";
            case VARIABLE -> variables.contains(name) ? "" : "no SET_VARIABLE sets '" + name + "'";
            case TASK -> earlier.contains(name) ? "" : "no task '" + name + "' comes before";
            // It may be set after the import.
            case GLOBAL_VARIABLE -> "";
        };
        if (!lack.isEmpty()) {
            throw Refusal.invalid(reference.text() + " refers to nothing: " + lack);
        }
        return NullNode.getInstance();
    }

    private void checkAsset(JsonNode value, Problems problems) {
        Bundle.assetOf(value.asText())
                .filter(path -> !path.contains("${"))
                .ifPresent(path ->
                        require(bundle.assets().containsKey(path), problems, "the job has no file '" + path + "'"));
    }

    private static void require(boolean holds, Problems problems, String message) {
        if (!holds) {
            problems.add(message);
        }
    }
}
