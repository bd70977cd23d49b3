package io.crossdock.connectors.files;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.SourceSpec;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Schema;
import io.crossdock.records.formats.Formats;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which files a source takes, and where it puts them afterwards. */
public record FileRules(
        Pattern names, Duration settle, @Nullable String marker, String done, String failed) {
    private static final Pattern TEMPORARY =
            Pattern.compile("^[.~]|(~|\\.(tmp|temp|part|partial|filepart|crdownload))$", Pattern.CASE_INSENSITIVE);
    private static final Pattern MARKER = Pattern.compile("[\\w.-]{1,30}");

    static FileRules of(SourceSpec spec) {
        return new FileRules(
                glob(requireNonNullElse(spec.files(), "*")),
                requireNonNullElse(spec.settle(), spec.marker() == null ? Duration.ofSeconds(10) : Duration.ZERO),
                spec.marker(),
                requireNonNullElse(spec.done(), "done"),
                requireNonNullElse(spec.failed(), "failed"));
    }

    public static void check(SourceSpec spec, Schema schema, Formats formats, Problems problems) {
        spec.checkKeys(List.of("files", "settle", "marker", "done", "failed", "contentType"), schema, problems);
        if (spec.files() != null && !spec.files().matches("[^/{}]{1,255}")) {
            problems.at("files").add("must be a file's name, in which * stands for any text and ? for one character");
        }
        if (spec.marker() != null && !MARKER.matcher(spec.marker()).matches()) {
            problems.at("marker").add("must be an ending such as .ok");
        }
        checkFolder(spec.done(), problems.at("done"));
        checkFolder(spec.failed(), problems.at("failed"));
        if (spec.contentType() != null) {
            try {
                formats.extensionOf(spec.contentType());
            } catch (Refusal unknown) {
                problems.at("contentType").add(unknown.getMessage());
            }
        }
    }

    private static void checkFolder(@Nullable String path, Problems problems) {
        if (path != null
                && (!RelativePaths.isSafe(path) || RelativePaths.segments(path).isEmpty())) {
            problems.add("must be a folder below the connection's own");
        }
    }

    /** Text between stars takes its first match for good, so that no pattern is slow. */
    private static Pattern glob(String pattern) {
        String[] parts = pattern.split("\\*", -1);
        StringBuilder regex = new StringBuilder();
        for (int i = 0; i < parts.length; i++) {
            String text =
                    Stream.of(parts[i].split("\\?", -1)).map(Pattern::quote).collect(Collectors.joining("."));
            regex.append(i == 0 ? text : i == parts.length - 1 ? ".*" + text : "(?>.*?" + text + ")");
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL);
    }

    /** The files that are meant, oldest first. */
    List<Inbox.Entry> select(List<Inbox.Entry> all) {
        Set<String> present = all.stream().map(Inbox.Entry::name).collect(Collectors.toSet());
        return all.stream()
                .filter(file -> names.matcher(file.name()).matches()
                        && !TEMPORARY.matcher(file.name()).find())
                .filter(file -> marker == null || present.contains(file.name() + marker))
                .sorted(Comparator.comparing(Inbox.Entry::modified).thenComparing(Inbox.Entry::name))
                .toList();
    }
}
