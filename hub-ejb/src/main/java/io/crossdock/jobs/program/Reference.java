package io.crossdock.jobs.program;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.crossdock.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code ${…}}: where a value comes from, and the way into it.
 *
 * @param name of the input, variable or task
 * @param path names, and indexes in brackets
 */
public record Reference(String text, Origin origin, String name, List<String> path) {
    private static final Pattern PART = Pattern.compile("\\.([\\w-]+)|(\\[\\d{1,9}])|\\['([^']*)']");

    public enum Origin {
        INPUT,
        GLOBAL_VARIABLE,
        VARIABLE,
        /** The path starts with output, status or error. */
        TASK
    }

    static Reference parse(String inner) {
        String text = "${" + inner + "}";
        List<String> parts = parts("." + inner.strip(), text);
        if (!parts.get(0).equals("workflow")) {
            if (parts.size() < 2 || !Set.of("output", "status", "error").contains(parts.get(1))) {
                throw Refusal.invalid(text + " refers to nothing: a task has an output, a status and an error");
            }
            return new Reference(text, Origin.TASK, parts.get(0), parts.subList(1, parts.size()));
        }
        List<String> rest = parts.stream().skip(3).toList();
        return switch (parts.size() < 3 ? "" : parts.get(1)) {
            case "input" -> new Reference(text, Origin.INPUT, parts.get(2), rest);
            case "variables" -> new Reference(text, Origin.VARIABLE, parts.get(2), rest);
            // These are texts, and their keys may hold dots.
            case "globalVariables" ->
                new Reference(
                        text, Origin.GLOBAL_VARIABLE, String.join(".", parts.subList(2, parts.size())), List.of());
            default ->
                throw Refusal.invalid(
                        text + " refers to nothing: workflow has input.KEY, globalVariables.KEY and variables.KEY");
        };
    }

    /** Follows the path. Whatever lies within a null is null, but a member that is not there is an error. */
    public JsonNode within(JsonNode start) {
        JsonNode value = start;
        for (String part : path) {
            if (value.isNull() || value.isMissingNode()) {
                break;
            }
            value = value.isArray() && part.matches("\\[\\d{1,9}]")
                    ? value.path(Integer.parseInt(part.substring(1, part.length() - 1)))
                    : value.path(part);
            if (value.isMissingNode()) {
                throw Refusal.invalid(text + " refers to nothing: there is no '" + part + "'");
            }
        }
        return value.isMissingNode() ? NullNode.getInstance() : value;
    }

    private static List<String> parts(String dotted, String text) {
        List<String> parts = new ArrayList<>();
        Matcher part = PART.matcher(dotted);
        for (int at = 0; at < dotted.length(); at = part.end()) {
            if (!part.region(at, dotted.length()).lookingAt()) {
                throw Refusal.invalid(text + " is not a reference; write $${ for the characters ${");
            }
            parts.add(part.group(1) != null ? part.group(1) : requireNonNullElse(part.group(2), part.group(3)));
        }
        return parts;
    }
}
