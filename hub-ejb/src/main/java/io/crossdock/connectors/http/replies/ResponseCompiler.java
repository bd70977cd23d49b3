package io.crossdock.connectors.http.replies;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.Shape;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.FieldType;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.Scope;
import io.crossdock.records.paths.Dialect;
import io.crossdock.records.paths.JsonDialect;
import io.crossdock.records.paths.Path;
import io.crossdock.records.paths.XmlDialect;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a {@code response} against the records that it answers, and makes its reader. */
public final class ResponseCompiler<N> {
    private static final int LONGEST_PATH = 500;

    private final Dialect<N> dialect;
    private final Response.Mode mode;

    private ResponseCompiler(Dialect<N> dialect, Response.Mode mode) {
        this.dialect = dialect;
        this.mode = mode;
    }

    /** Empty if nothing is to be read. What it returns is of no use if it has added problems. */
    public static Optional<ReplyReader<?>> compile(
            Response response, Response.Format sent, Shape shape, Problems problems) {
        Response.Level top = response.top();
        if (top.key().isEmpty()
                && top.fields().isEmpty()
                && top.children().isEmpty()
                && top.failedWhen() == null
                && response.initialPath() == null) {
            return Optional.empty();
        }
        Response.Mode mode = requireNonNullElse(
                response.mode(), top.key().isEmpty() ? Response.Mode.SEQUENTIAL : Response.Mode.KEYED);
        if (requireNonNullElse(response.format(), sent) == Response.Format.JSON) {
            return new ResponseCompiler<>(new JsonDialect(), mode).reader(response, shape, problems);
        }
        if (response.initialPath() == null) {
            problems.at("initialPath").add("is required for XML, and starts with the root element");
        }
        return new ResponseCompiler<>(new XmlDialect(), mode).reader(response, shape, problems);
    }

    private Optional<ReplyReader<?>> reader(Response response, Shape shape, Problems problems) {
        Path<N> initial = path(response.initialPath(), problems.at("initialPath"));
        return matcher(response.top(), shape, problems).map(top -> new ReplyReader<>(dialect, initial, top));
    }

    /** Empty for a table that is not rewritten. */
    private Optional<TableMatcher<N>> matcher(Response.Level level, Shape shape, Problems problems) {
        TableMatcher<N> matcher = new TableMatcher<>(
                shape.source().name(),
                relative(level.path(), problems.at("path")),
                key(level, shape, problems.at("key")),
                entryReader(level, shape, problems),
                children(level, shape, problems.at("children")));
        if (mode == Response.Mode.KEYED && level.key().isEmpty()) {
            if (judges(level)) {
                problems.at("key").add("is required for failedWhen here or below: a table without a key is not read");
            }
            return Optional.empty();
        }
        return Optional.of(matcher);
    }

    private static boolean judges(Response.Level level) {
        return level.failedWhen() != null || level.children().values().stream().anyMatch(ResponseCompiler::judges);
    }

    private TableMatcher.@Nullable Keyed<N> key(Response.Level level, Shape shape, Problems problems) {
        if (level.key().isEmpty()) {
            return null;
        }
        if (mode == Response.Mode.SEQUENTIAL || level.key().size() > 1) {
            problems.add(
                    mode == Response.Mode.SEQUENTIAL
                            ? "applies only in keyed mode"
                            : "takes one field, which is unique among siblings");
            return null;
        }
        Map.Entry<String, String> only = Iterables.getOnlyElement(level.key().entrySet());
        Path<N> path = relative(only.getValue(), problems.at(only.getKey()));
        Optional<MatchKey> field = MatchKey.named(only.getKey(), shape);
        if (field.isEmpty()) {
            problems.at(only.getKey())
                    .add("is not among the fields that are sent: "
                            + String.join(", ", shape.table().fieldNames()));
        }
        return field.map(found -> new TableMatcher.Keyed<>(found, path)).orElse(null);
    }

    private EntryReader<N> entryReader(Response.Level level, Shape shape, Problems problems) {
        Map<String, Path<N>> fields = new LinkedHashMap<>();
        level.fields().forEach((name, path) -> {
            if (!path.isBlank()) {
                fields.put(name, relative(path, problems.at("fields").at(name)));
            }
        });
        Condition failedWhen = null;
        try {
            if (level.failedWhen() != null) {
                failedWhen = Scope.of(shape.table())
                        .withVariable("response", FieldType.JSON)
                        .condition(level.failedWhen());
            }
        } catch (Refusal e) {
            problems.at("failedWhen").add(e.getMessage());
        }
        Path<N> counterpart = fields.remove(Response.COUNTERPART);
        return new EntryReader<>(
                dialect,
                counterpart,
                fields,
                failedWhen,
                level.reason() == null ? null : relative(level.reason(), problems.at("reason")));
    }

    private Map<Integer, TableMatcher<N>> children(Response.Level level, Shape shape, Problems problems) {
        List<String> tables =
                shape.children().stream().map(child -> child.source().name()).toList();
        Map<Integer, TableMatcher<N>> children = new HashMap<>();
        level.children().forEach((table, child) -> {
            int index = tables.indexOf(table);
            if (index < 0) {
                problems.at(table)
                        .add("is not a table that is nested here"
                                + (tables.isEmpty() ? "" : "; those are " + String.join(", ", tables)));
            } else {
                matcher(child, shape.children().get(index), problems.at(table))
                        .ifPresent(matcher -> children.put(index, matcher));
            }
        });
        return children;
    }

    private Path<N> relative(@Nullable String text, Problems problems) {
        Path<N> path = path(text, problems);
        if (path.isAbsolute()) {
            problems.add("must be relative; only initialPath may start at the root");
        }
        return path;
    }

    private Path<N> path(@Nullable String text, Problems problems) {
        if (text != null && text.length() > LONGEST_PATH) {
            problems.add("must have at most " + LONGEST_PATH + " characters");
        } else if (text != null && !text.isBlank()) {
            try {
                return dialect.path(text);
            } catch (Refusal e) {
                problems.add(e.getMessage());
            }
        }
        return dialect.path(".");
    }
}
