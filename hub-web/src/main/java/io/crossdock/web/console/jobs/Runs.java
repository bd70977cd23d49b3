package io.crossdock.web.console.jobs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.jobs.ExecutionView;
import io.crossdock.jobs.JobView;
import io.crossdock.jobs.reports.StepView;
import io.crossdock.jobs.tasks.Metadata;
import io.crossdock.platform.Texts;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Tab;
import io.crossdock.web.console.Tone;
import io.crossdock.web.console.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How the console words a job's executions, which it calls runs. */
public final class Runs {
    private static final Pattern FILE = Pattern.compile("/files/\\w+");

    private Runs() {}

    public static List<Tab> tabs() {
        return List.of(
                new Tab("Jobs", Link.to("jobs")),
                new Tab("Runs", Link.to("jobs", "runs")),
                new Tab("Pipelines", Link.to("jobs", "pipelines")));
    }

    public static Link link(String id) {
        return Link.to("jobs", "runs", id);
    }

    public static Link linkOfJob(String key) {
        return Link.to("jobs", "job", key);
    }

    public static String title(JobView job) {
        return requireNonNullElse(job.title(), job.key());
    }

    public static Tone tone(ExecutionView.State state) {
        return switch (state) {
            case COMPLETED -> Tone.GOOD;
            case RUNNING -> Tone.BUSY;
            case FAILED -> Tone.BAD;
            case PENDING, CANCELLED -> Tone.QUIET;
        };
    }

    public static Tone tone(StepView.State state) {
        return switch (state) {
            case COMPLETED -> Tone.GOOD;
            case RUNNING, WAITING -> Tone.BUSY;
            case FAILED -> Tone.BAD;
            case CANCELLED -> Tone.QUIET;
        };
    }

    public static String took(Instant start, @Nullable Instant end) {
        return end == null ? "" : Words.duration(Duration.between(start, end));
    }

    /** Null unless the value is one of the hub's own files. Whatever else a job gives is only text. */
    public static @Nullable String fileUrl(JsonNode value) {
        String url = (value.isObject() ? value.path("url") : value).asText();
        return FILE.matcher(url).matches() ? url : null;
    }

    /** Cut to what a page can show. */
    public static String text(JsonNode value) {
        return Texts.storable(value.isContainerNode() ? value.toPrettyString() : value.asText("–"));
    }

    public static String text(List<Metadata> metadata) {
        return metadata.stream()
                .map(each ->
                        each.name() + ": " + (each.members() == null ? each.value() : "(" + text(each.members()) + ")"))
                .collect(Collectors.joining(", "));
    }
}
