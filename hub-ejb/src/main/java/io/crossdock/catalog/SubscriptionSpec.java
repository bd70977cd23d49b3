package io.crossdock.catalog;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Plan;
import io.crossdock.scheduling.Schedule;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A subscription as written. It names one {@code topic} or, if it is compound, several {@code topics}.
 *
 * @param timeLimit how long a compound one waits for its mandatory topics before that is an error
 * @param resend when the whole state is sent again, changed or not
 * @param lease how long a consumer has to acknowledge what it pulled
 */
public record SubscriptionSpec(
        @Nullable String description,
        String application,
        @Nullable String topic,
        Map<String, Need> topics,
        Duration timeLimit,
        When when,
        Scope scope,
        StartFrom startFrom,
        Duration lease,
        @Nullable String connection,
        List<Plan> plans,
        Retry retry,
        @Nullable Schedule resend,
        @Nullable WorkflowSpec postProcess)
        implements OfApplication {
    public SubscriptionSpec {
        topics = requireNonNullElse(topics, Map.of());
        timeLimit = requireNonNullElse(timeLimit, Duration.ofDays(1));
        when = requireNonNullElse(when, When.PUBLISHED);
        scope = requireNonNullElse(scope, topics.isEmpty() ? Scope.ALL : Scope.AGGREGATED);
        startFrom = requireNonNullElse(startFrom, StartFrom.NOW);
        lease = requireNonNullElse(lease, Duration.ofMinutes(5));
        plans = requireNonNullElse(plans, List.of());
        retry = requireNonNullElse(retry, Retry.DEFAULT);
    }

    public enum Need {
        MANDATORY,
        OPTIONAL
    }

    public enum Scope {
        ALL,
        AGGREGATED,
        LATEST
    }

    public enum StartFrom {
        NOW,
        STATE,
        RETAINED
    }

    /** Without {@code attempts} there is no last one. */
    public record Retry(@Nullable Integer attempts, Duration delay, Duration maxDelay) {
        static final Retry DEFAULT = new Retry(null, Duration.ofSeconds(5), Duration.ofMinutes(5));

        public Retry {
            delay = requireNonNullElse(delay, Duration.ofSeconds(5));
            maxDelay = requireNonNullElse(maxDelay, Collections.max(List.of(delay, Duration.ofMinutes(5))));
        }
    }

    public boolean isCompound() {
        return !topics.isEmpty();
    }

    public boolean isPulled() {
        return when.mode() == When.Mode.PULL;
    }

    @Override
    public List<String> topicNames() {
        return topic == null ? List.copyOf(topics.keySet()) : List.of(topic);
    }
}
