package io.crossdock.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.events.Status;
import io.crossdock.messaging.DeadLetters;
import io.crossdock.operations.EventFilter;
import io.crossdock.operations.EventView;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import io.crossdock.web.Failure;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each template shows. */
public final class Pages {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'").withZone(ZoneOffset.UTC);

    public record Login(@Nullable String error) {}

    public record Problem(@Nullable Caller caller, Failure failure) {}

    public record EventList(Caller caller, EventFilter filter, Page<EventView> events) {
        public boolean isFiltered() {
            return filter.topic() != null
                    || filter.subscription() != null
                    || !filter.status().isEmpty();
        }

        public String olderLink() {
            return "/console/events?cursor=" + events.next() + "&topic=" + encoded(filter.topic()) + "&subscription="
                    + encoded(filter.subscription()) + "&status=" + encoded(String.join("", filter.status()));
        }

        private static String encoded(@Nullable String value) {
            return URLEncoder.encode(requireNonNullElse(value, ""), UTF_8);
        }
    }

    public record OneEvent(Caller caller, EventView event) {
        public List<EventView> children() {
            return requireNonNullElse(event.children(), List.of());
        }

        public Set<Map.Entry<String, JsonNode>> counts() {
            return Json.MAPPER.valueToTree(event.counts()).properties();
        }
    }

    public record DeadLetterList(Caller caller, Page<DeadLetters.DeadLetter> letters) {}

    private Pages() {}

    public static String time(Instant instant) {
        return TIME.format(instant);
    }

    /** COMPLETE_WITH_ERRORS becomes "Complete with errors". */
    public static String words(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public static String colour(Status status) {
        return switch (status) {
            case COMPLETE -> "success";
            case ERROR -> "danger";
            case HELD, COMPLETE_WITH_ERRORS -> "warning";
            case PRE_PROCESSING, PROCESSING, POST_PROCESSING -> "primary";
            case PENDING, DISCARDED, REPROCESSED -> "secondary";
        };
    }
}
