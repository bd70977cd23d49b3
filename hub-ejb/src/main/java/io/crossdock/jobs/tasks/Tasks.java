package io.crossdock.jobs.tasks;

import io.crossdock.platform.Refusal;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The tasks that the hub has. */
@ApplicationScoped
public class Tasks {
    @Inject
    Instance<Task<?>> found;

    private final Map<String, Task<?>> byName = new TreeMap<>();

    @PostConstruct
    void index() {
        for (Task<?> task : found) {
            if (byName.put(task.name(), task) != null) {
                throw new IllegalStateException("Two tasks are named " + task.name());
            }
        }
    }

    public Optional<Task<?>> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Task<?> named(String name) {
        return find(name).orElseThrow(() -> Refusal.notFound("task", name));
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }
}
