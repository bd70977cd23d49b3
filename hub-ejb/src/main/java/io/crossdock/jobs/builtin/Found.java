package io.crossdock.jobs.builtin;

import java.util.List;

/** The output of a {@code data-*} task, in the shape that {@code ${task.output.result.json[0]}} reads. */
record Found<T>(int totalElements, Result<T> result) {
    record Result<T>(List<T> json) {}

    static <T> Found<T> of(List<T> elements) {
        return new Found<>(elements.size(), new Result<>(elements));
    }
}
