package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNull;

import io.crossdock.platform.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The order of a program's tasks. A loop's own turn comes after its body, when it decides whether to go round again. */
public final class Flow {
    private record Place(
            TaskSpec task,
            @Nullable TaskSpec next,
            @Nullable TaskSpec parent) {}

    private final List<TaskSpec> top;
    private final Map<String, Place> places = new HashMap<>();

    public Flow(Program program) {
        top = program.tasks();
        index(top, null);
    }

    public TaskSpec task(String reference) {
        return requireNonNull(places.get(reference)).task();
    }

    public Progress start() {
        return enter(top.get(0), new Progress(null, Map.of(), Json.MAPPER.createObjectNode()));
    }

    public Progress after(TaskSpec task, Progress progress) {
        Place place = requireNonNull(places.get(task.taskReferenceName()));
        TaskSpec parent = place.parent();
        if (place.next() != null) {
            return enter(place.next(), progress);
        }
        if (parent == null) {
            return progress.movedTo(null);
        }
        return parent.type() == TaskSpec.Type.DO_WHILE
                ? progress.movedTo(parent.taskReferenceName())
                : after(parent, progress);
    }

    public Progress intoCase(TaskSpec decision, String value, Progress progress) {
        List<TaskSpec> branch = decision.decisionCases().getOrDefault(value, decision.defaultCase());
        return branch.isEmpty() ? after(decision, progress) : enter(branch.get(0), progress);
    }

    public Progress again(TaskSpec loop, Progress progress) {
        String name = loop.taskReferenceName();
        return enter(loop.loopOver().get(0), progress.inIteration(name, progress.iteration(name) + 1));
    }

    private Progress enter(TaskSpec task, Progress progress) {
        String name = task.taskReferenceName();
        return task.type() == TaskSpec.Type.DO_WHILE
                ? again(task, progress.inIteration(name, 0))
                : progress.movedTo(name);
    }

    private void index(List<TaskSpec> tasks, @Nullable TaskSpec parent) {
        for (int i = 0; i < tasks.size(); i++) {
            TaskSpec task = tasks.get(i);
            places.put(
                    task.taskReferenceName(), new Place(task, i + 1 < tasks.size() ? tasks.get(i + 1) : null, parent));
            task.branches().forEach(branch -> index(branch, task));
        }
    }
}
