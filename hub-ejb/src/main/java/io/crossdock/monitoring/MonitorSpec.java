package io.crossdock.monitoring;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A monitor as written: at most one scope, at most one trigger, and any actions. Without a trigger, its actions are
 * those of the built-in alerts.
 *
 * @param webhook the name of an {@code http} connection
 */
public record MonitorSpec(
        @Nullable String description,
        @Nullable String topic,
        @Nullable String publication,
        @Nullable String subscription,
        List<String> status,
        @Nullable Expect expect,
        @Nullable Duration backlogAge,
        List<String> email,
        @Nullable String webhook,
        boolean pause) {
    public MonitorSpec {
        status = requireNonNullElse(status, List.of());
        email = requireNonNullElse(email, List.of());
    }

    long triggers() {
        return Stream.of(!status.isEmpty(), expect != null, backlogAge != null)
                .filter(given -> given)
                .count();
    }

    List<Recipient> recipients() {
        return Stream.concat(
                        email.stream().map(address -> new Recipient(Recipient.Channel.EMAIL, address)),
                        Stream.ofNullable(webhook).map(name -> new Recipient(Recipient.Channel.WEBHOOK, name)))
                .toList();
    }
}
