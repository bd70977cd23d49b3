package io.crossdock.platform;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns users' JSON into records, with errors in the document's own terms. A record's component is required unless it
 * is {@code @Nullable}, or its constructor gives it a default.
 */
public final class Documents {
    private static final ObjectMapper STRICT =
            Json.MAPPER.copy().setDefaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL));

    private Documents() {}

    public static JsonNode parse(byte[] json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (MismatchedInputException trailingTokens) {
            throw Refusal.invalid("This is not valid JSON: more follows after the end of the document");
        } catch (IOException e) {
            throw unreadable("JSON", e);
        }
    }

    public static Refusal unreadable(String language, IOException cause) {
        if (cause instanceof JsonProcessingException syntax) {
            JsonLocation at = syntax.getLocation();
            String reason = syntax.getOriginalMessage()
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith(" "))
                    .collect(Collectors.joining(": "));
            return Refusal.invalid("This is not valid " + language + (at == null ? "" : " at line " + at.getLineNr())
                    + ": " + reason.replaceAll("\\(start marker at .*", "").strip());
        }
        return Refusal.invalid("This is not valid " + language + ": " + cause.getMessage());
    }

    public static <T> T bind(JsonNode node, Class<T> type) {
        Problems problems = new Problems();
        Optional<T> value = bind(node, type, problems);
        problems.refuseIfAny();
        return value.orElseThrow();
    }

    /** Empty if there are problems. */
    public static <T> Optional<T> bind(JsonNode node, Class<T> type, Problems problems) {
        int before = problems.all().size();
        try (JsonParser parser =
                STRICT.treeAsTokens(node.isNull() || node.isMissingNode() ? STRICT.createObjectNode() : node)) {
            T value = STRICT.readValue(parser, type);
            if (value == null) {
                problems.add("must be " + describe(type));
            }
            findMissing(value, problems);
            return problems.all().size() == before ? Optional.of(value) : Optional.empty();
        } catch (JsonMappingException e) {
            Problems place = problems;
            for (JsonMappingException.Reference step : e.getPath()) {
                place = step.getFieldName() == null ? place.at(step.getIndex()) : place.at(step.getFieldName());
            }
            place.add(explain(e));
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String explain(JsonMappingException e) {
        if (e.getCause() instanceof Refusal refusal) {
            return refusal.getMessage();
        }
        if (e instanceof UnrecognizedPropertyException unknown) {
            return "unknown key; known here: "
                    + unknown.getKnownPropertyIds().stream()
                            .map(Object::toString)
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        if (e instanceof InvalidNullException) {
            return "must have a value";
        }
        if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return "must be " + describe(mismatch.getTargetType());
        }
        return "is not valid here";
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of "
                    + Arrays.toString(type.getEnumConstants())
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[\\[\\]]", "");
        }
        if (type == String.class) {
            return "text";
        }
        if (type == ZoneId.class) {
            return "a time zone, such as Europe/Paris";
        }
        if (type == Boolean.class || type == boolean.class) {
            return "true or false";
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        return Collection.class.isAssignableFrom(type) ? "a list" : "a set of keys and values";
    }

    private static void findMissing(@Nullable Object value, Problems problems) {
        if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                findMissing(list.get(i), problems.at(i));
            }
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, entry) -> findMissing(entry, problems.at(String.valueOf(key))));
        } else if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                Object member = valueOf(component, value);
                if (member == null && !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    problems.at(component.getName()).add("is required");
                }
                findMissing(member, problems.at(component.getName()));
            }
        }
    }

    private static @Nullable Object valueOf(RecordComponent component, Object owner) {
        try {
            var accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
