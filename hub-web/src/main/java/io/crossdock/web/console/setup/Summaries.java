package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.drafting.ScheduleTrials;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in a few words what a definition is. */
@ApplicationScoped
public class Summaries {
    /** @param link to the definition that the text names, if it names one */
    public record Fact(String label, String text, @Nullable Link link) {}

    public record Summary(String name, Link link, String description, List<Fact> facts) {}

    @Inject
    ScheduleTrials schedules;

    List<Summary> of(Caller caller, Kind kind, JsonNode definitions, Predicate<JsonNode> wanted) {
        return definitions
                .path(kind.section())
                .propertyStream()
                .filter(entry -> wanted.test(entry.getValue()))
                .sorted(Map.Entry.comparingByKey(String.CASE_INSENSITIVE_ORDER))
                .map(entry -> of(caller, kind, entry.getKey(), entry.getValue()))
                .toList();
    }

    Summary of(Caller caller, Kind kind, String name, JsonNode definition) {
        return new Summary(
                name, kind.link(name), definition.path("description").asText(""), facts(caller, kind, definition));
    }

    private List<Fact> facts(Caller caller, Kind kind, JsonNode spec) {
        return switch (kind) {
            case TOPICS ->
                List.of(
                        plain(
                                "Each publication holds",
                                spec.path("type").asText().equalsIgnoreCase("full") ? "Everything" : "Changes"),
                        plain("Tables", listed(spec.path("tables"))));
            case PUBLICATIONS ->
                List.of(
                        linked("Application", Kind.APPLICATIONS, spec.path("application"), ""),
                        linked("Topic", Kind.TOPICS, spec.path("topic"), ""),
                        linked("Comes from", Kind.CONNECTIONS, spec.at("/source/connection"), "The application"),
                        plain("Schedule", schedule(caller, spec.path("schedule"))));
            case SUBSCRIPTIONS ->
                List.of(
                        linked("Application", Kind.APPLICATIONS, spec.path("application"), ""),
                        linked("Topic", Kind.TOPICS, spec.path("topic"), listed(spec.path("topics"))),
                        linked("Delivers to", Kind.CONNECTIONS, spec.path("connection"), "The application"),
                        plain("When", when(caller, spec.path("when"))));
            case CONNECTIONS ->
                List.of(
                        plain(
                                "Type",
                                ConnectionType.named(spec.path("type").asText())
                                        .map(ConnectionType::title)
                                        .orElse(spec.path("type").asText())),
                        plain(
                                "Address",
                                Stream.of("url", "host", "path", "table")
                                        .map(key -> spec.path(key).asText(""))
                                        .collect(Collectors.joining(" "))
                                        .strip()));
            case LOOKUPS ->
                List.of(plain("Size", Words.count(spec.path("values").size(), "translation")));
            case STATUSES ->
                List.of(plain(
                        "Behaves as", Words.ofConstant(spec.path("behavesAs").asText())));
            case ITEM_TABLES ->
                List.of(
                        plain("Size", Words.count(spec.path("fields").size(), "field")),
                        plain("Shared with", listed(spec.path("sharedWith"))));
            case ITEM_RECORD_SETS ->
                List.of(plain("Item table", spec.path("table").asText()));
            case JOBS ->
                List.of(
                        linked("Pipeline", Kind.PIPELINES, spec.path("pipeline"), ""),
                        plain("Schedule", schedule(caller, spec.path("schedule"))));
            case APPLICATIONS, PIPELINES -> List.of();
        };
    }

    private String when(Caller caller, JsonNode when) {
        return switch (when.asText().toLowerCase(Locale.ROOT)) {
            case "manual" -> "By hand";
            case "pull" -> "When it is fetched";
            default -> when.isObject() ? schedule(caller, when) : "At once";
        };
    }

    private String schedule(Caller caller, JsonNode schedule) {
        if (!schedule.isObject()) {
            return "";
        }
        ScheduleTrials.Described described = schedules.describe(caller, schedule);
        return described.words() + " (" + described.zone() + ")";
    }

    private static String listed(JsonNode object) {
        return Parts.keys(object).collect(Collectors.joining(", "));
    }

    private static Fact plain(String label, String text) {
        return new Fact(label, text.isEmpty() ? "–" : text, null);
    }

    private static Fact linked(String label, Kind kind, JsonNode name, String otherwise) {
        return name.isTextual() ? new Fact(label, name.asText(), kind.link(name.asText())) : plain(label, otherwise);
    }
}
