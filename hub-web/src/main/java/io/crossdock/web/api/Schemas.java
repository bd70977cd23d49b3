package io.crossdock.web.api;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Primitives;
import io.crossdock.platform.Json;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON schemas of records, as the hub's own mapper writes them. */
final class Schemas {
    private static final Map<Class<?>, String> SIMPLE = Map.of(
            String.class,
            "string",
            Duration.class,
            "string",
            Instant.class,
            "string",
            Boolean.class,
            "boolean",
            Integer.class,
            "integer",
            Long.class,
            "integer",
            BigDecimal.class,
            "number",
            Double.class,
            "number");

    /** The named ones so far, which the others refer to. */
    final ObjectNode components = Json.MAPPER.createObjectNode();

    private final Map<JavaType, String> names = new HashMap<>();

    ObjectNode of(Type declared) {
        JavaType type = Json.MAPPER.constructType(declared);
        Class<?> raw = Primitives.wrap(type.getRawClass());
        ObjectNode schema = Json.MAPPER.createObjectNode();
        if (SIMPLE.containsKey(raw)) {
            schema.put("type", SIMPLE.get(raw));
            return raw == Instant.class ? schema.put("format", "date-time") : schema;
        } else if (type.isEnumType()) {
            return schema.set("enum", Json.MAPPER.valueToTree(raw.getEnumConstants()));
        } else if (type.isCollectionLikeType()) {
            return schema.put("type", "array").set("items", of(type.getContentType()));
        } else if (type.isMapLikeType()) {
            return schema.put("type", "object").set("additionalProperties", of(type.getContentType()));
        } else if (raw.isRecord()) {
            return schema.put("$ref", "#/components/schemas/" + define(type));
        }
        return schema;
    }

    private String define(JavaType record) {
        String known = names.get(record);
        if (known != null) {
            return known;
        }
        String name = nameOf(record);
        names.put(record, name);
        ObjectNode schema = components.putObject(name).put("type", "object");
        for (BeanPropertyDefinition property :
                Json.MAPPER.getSerializationConfig().introspect(record).findProperties()) {
            AnnotatedMember accessor = property.getAccessor();
            if (accessor != null && accessor.getMember() instanceof Method method) {
                ObjectNode value =
                        accessor.hasAnnotation(JsonRawValue.class) ? schema.objectNode() : of(accessor.getType());
                boolean nullable = method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
                schema.withObjectProperty("properties").set(property.getName(), nullable ? orNull(value) : value);
                if (!nullable && !method.getReturnType().isPrimitive()) {
                    schema.withArrayProperty("required").add(property.getName());
                }
            }
        }
        return name;
    }

    private static ObjectNode orNull(ObjectNode schema) {
        JsonNode type = schema.get("type");
        if (type != null) {
            schema.putArray("type").add(type).add("null");
            return schema;
        }
        ObjectNode either = schema.objectNode();
        either.putArray("anyOf").add(schema).addObject().put("type", "null");
        return schema.isEmpty() ? schema : either;
    }

    private static String nameOf(JavaType type) {
        String own = type.getRawClass().getName().replaceFirst(".*\\.", "").replace('$', '.');
        return type.containedTypeCount() == 0 ? own : own + "Of" + nameOf(type.containedType(0));
    }
}
