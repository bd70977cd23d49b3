package io.crossdock.platform;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} is the cursor of the rest, if there is any. */
public record Page<T>(List<T> items, @Nullable String next) {
    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }

    public <R> Page<R> map(Function<List<T>, List<R>> conversion) {
        return new Page<>(conversion.apply(items), next);
    }
}
