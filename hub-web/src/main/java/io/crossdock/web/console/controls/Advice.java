package io.crossdock.web.console.controls;

import io.crossdock.drafting.PlanTrials;
import io.crossdock.drafting.ReplyTrials;
import io.crossdock.drafting.ScheduleTrials;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the hub says at a form's notes. */
public interface Advice {
    Advice NONE = new Advice() {};

    /** A result, or why there is none. With neither, there is nothing to say. */
    record Said<T>(@Nullable T result, String obstacle) {
        public static <T> Said<T> nothing() {
            return new Said<>(null, "");
        }

        public static <T> Said<T> of(Supplier<T> asking) {
            try {
                return new Said<>(asking.get(), "");
            } catch (Refusal refusal) {
                return new Said<>(
                        null,
                        refusal.details() instanceof Problems.Details details
                                ? details.problems().stream()
                                        .map(problem -> Words.sentence(problem.message()))
                                        .collect(Collectors.joining(" "))
                                : Words.sentence(refusal.getMessage()));
            }
        }
    }

    /** Whether the page that is on the screen takes this field's error from the answer, and leaves the field alone. */
    default boolean rechecks(Spot field) {
        return false;
    }

    /** Whether the page that is on the screen takes only the notes from the answer. */
    default boolean isUpdate() {
        return false;
    }

    default Said<ScheduleTrials.Described> schedule(Spot note) {
        return Said.nothing();
    }

    /** The names that an expression here can use. */
    default List<String> fields(Spot note) {
        return List.of();
    }

    default Said<PlanTrials.PlanTrial> preview(Spot note) {
        return Said.nothing();
    }

    default Said<ReplyTrials.ReplyTrial> reply(Spot note) {
        return Said.nothing();
    }
}
