package io.crossdock.jobs.program;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.jobs.tasks.Payloads;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in the references of a job's JSON. It reads only what the job's author wrote, never a value that it puts in. */
public final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\$\\{|\\$\\{([^}]*+)}?");

    private final Function<Reference, JsonNode> values;
    private long textLength;

    private Template(Function<Reference, JsonNode> values) {
        this.values = values;
    }

    /** A text that is one reference becomes its value, of whatever type. In a longer text, the value is written out. */
    public static JsonNode fill(JsonNode template, Function<Reference, JsonNode> values) {
        return new Template(values).filled(template);
    }

    /** The reference, if the value is one and nothing else. */
    public static Optional<Reference> sole(JsonNode value) {
        Matcher whole = PLACEHOLDER.matcher(value.isTextual() ? value.asText() : "");
        return whole.matches() && whole.group(1) != null ? Optional.of(reference(whole)) : Optional.empty();
    }

    private JsonNode filled(JsonNode template) {
        if (template.isObject()) {
            ObjectNode object = Json.MAPPER.createObjectNode();
            template.properties().forEach(member -> object.set(member.getKey(), filled(member.getValue())));
            return object;
        }
        if (template.isArray()) {
            ArrayNode array = Json.MAPPER.createArrayNode();
            template.forEach(element -> array.add(filled(element)));
            return array;
        }
        return template.isTextual()
                ? sole(template).map(values).orElseGet(() -> interpolated(template.asText()))
                : template;
    }

    private JsonNode interpolated(String text) {
        return TextNode.valueOf(PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null ? "${" : written(values.apply(reference(found))))));
    }

    private String written(JsonNode value) {
        String text = value.isContainerNode() ? value.toString() : value.asText("");
        textLength += text.length();
        if (textLength > Payloads.MAX_BYTES) {
            throw Payloads.tooLarge("The text");
        }
        return text;
    }

    private static Reference reference(MatchResult found) {
        if (!found.group().endsWith("}")) {
            throw Refusal.invalid(found.group() + " lacks its closing brace");
        }
        return Reference.parse(found.group(1));
    }
}
