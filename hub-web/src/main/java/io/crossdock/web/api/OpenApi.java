package io.crossdock.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Role;
import io.crossdock.catalog.Yaml;
import io.crossdock.platform.Json;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Inject;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the OpenAPI document from the resources themselves, so that no call can be missing from it. */
@ApplicationScoped
public class OpenApi {
    private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)(?::\\s*([^}]+))?}");
    private static final String JSON = "application/json";
    private static final List<String> RECORD_FORMATS = List.of(
            "text/csv",
            "text/tab-separated-values",
            JSON,
            "application/x-ndjson",
            "application/xml",
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");

    private static final String FRAME = """
            openapi: 3.1.0
            info:
              title: Crossdock
              version: "1"
              description: The hub's REST API. Its queues are described in [/asyncapi.yaml](/asyncapi.yaml).
              license: {name: Apache-2.0, identifier: Apache-2.0}
            servers: [{url: /api/v1}]
            security: [{apiKey: []}]
            components:
              securitySchemes:
                apiKey: {type: http, scheme: bearer}
              responses:
                Problem:
                  description: An RFC 9457 problem document. With 429, 503 and 507, `Retry-After` says when to try again.
                  content:
                    application/problem+json:
                      schema:
                        type: object
                        required: [status, title, detail]
                        properties: {status: {type: integer}, title: {type: string}, detail: {type: string}}
            """;

    @Inject
    BeanManager beans;

    public JsonNode document() {
        ObjectNode document = (ObjectNode) Yaml.parse(FRAME.getBytes(UTF_8));
        Schemas schemas = new Schemas();
        beans.getBeans(Object.class).stream()
                .map(Bean::getBeanClass)
                .filter(type -> type.isAnnotationPresent(Path.class)
                        && type.getPackageName().equals(OpenApi.class.getPackageName()))
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> verbOf(method).isPresent())
                .sorted(Comparator.comparing(OpenApi::templateOf).thenComparing(Method::getName))
                .forEach(method -> describe(
                        method,
                        schemas,
                        document.withObjectProperty("paths")
                                .withObjectProperty(
                                        VARIABLE.matcher(templateOf(method)).replaceAll("{$1}"))
                                .putObject(verbOf(method).orElseThrow())));
        document.withObjectProperty("components").set("schemas", schemas.components);
        return document;
    }

    private static void describe(Method method, Schemas schemas, ObjectNode operation) {
        Operation described = requireNonNull(method.getAnnotation(Operation.class), method + " is not described");
        String resource = method.getDeclaringClass().getSimpleName().replace("Resource", "");
        List<String> roles = Stream.of(Role.values())
                .filter(described.needs()::isGrantedTo)
                .map(Role::toString)
                .toList();
        operation
                .put("operationId", resource + "." + method.getName())
                .put("summary", described.summary())
                .put(
                        "description",
                        "Roles: " + String.join(", ", roles)
                                + (described.mainOnly() ? ", in the account `main`." : "."))
                .put("x-main-only", described.mainOnly())
                .set("x-roles", Json.MAPPER.valueToTree(roles));
        operation.putArray("tags").add(resource);

        JavaType answer = Json.MAPPER.constructType(
                described.gives() == void.class ? method.getGenericReturnType() : described.gives());
        answer = answer.hasRawClass(CompletionStage.class) ? answer.containedType(0) : answer;
        addParameters(method, described, answer.hasRawClass(Page.class), operation.putArray("parameters"));
        if (described.takes() != void.class) {
            addContent(Json.MAPPER.constructType(described.takes()), schemas, operation.putObject("requestBody"));
        }
        ObjectNode responses = operation.putObject("responses");
        for (int status : described.status().length > 0
                ? described.status()
                : new int[] {answer.hasRawClass(void.class) ? 204 : 200}) {
            ObjectNode response = responses
                    .putObject(Integer.toString(status))
                    .put("description", status == 204 ? "No content" : "Done");
            if (status != 204) {
                addContent(answer, schemas, response);
            }
        }
        List.of("4XX", "5XX")
                .forEach(range -> responses.putObject(range).put("$ref", "#/components/responses/Problem"));
    }

    private static void addParameters(Method method, Operation described, boolean paged, ArrayNode parameters) {
        for (Matcher variable = VARIABLE.matcher(templateOf(method)); variable.find(); ) {
            ObjectNode schema = parameters
                    .addObject()
                    .put("name", variable.group(1))
                    .put("in", "path")
                    .put("required", true)
                    .putObject("schema")
                    .put("type", "string");
            if (variable.group(2) != null && variable.group(2).contains("|")) {
                schema.set("enum", Json.MAPPER.valueToTree(variable.group(2).split("\\|", -1)));
            }
        }
        Stream.concat(Stream.of(described.with()), paged ? Stream.of("limit", "cursor") : Stream.empty())
                .forEach(name -> parameters
                        .addObject()
                        .put("name", name)
                        .put("in", Parameters.isHeader(name) ? "header" : "query")
                        .put("description", Parameters.meaning(name))
                        .putObject("schema")
                        .put("type", "string"));
    }

    private static void addContent(JavaType body, Schemas schemas, ObjectNode owner) {
        ObjectNode content = owner.putObject("content");
        if (body.hasRawClass(Operation.Records.class)) {
            RECORD_FORMATS.forEach(content::putObject);
        } else if (body.hasRawClass(Operation.Bytes.class)) {
            content.putObject("*/*");
        } else if (body.hasRawClass(Operation.Document.class)) {
            List.of(JSON, "application/yaml")
                    .forEach(type -> content.putObject(type).putObject("schema").put("type", "object"));
        } else if (body.hasRawClass(Operation.NotificationFields.class)) {
            content.putObject(JSON).putObject("schema").put("$ref", "/asyncapi.yaml#/components/schemas/Notification");
        } else {
            content.putObject(JSON).set("schema", schemas.of(body));
        }
    }

    private static Optional<String> verbOf(Method method) {
        return Stream.of(method.getAnnotations())
                .flatMap(annotation ->
                        Stream.ofNullable(annotation.annotationType().getAnnotation(HttpMethod.class)))
                .map(verb -> verb.value().toLowerCase(Locale.ROOT))
                .findFirst();
    }

    private static String templateOf(Method method) {
        return Stream.of(method.getDeclaringClass().getAnnotation(Path.class), method.getAnnotation(Path.class))
                .filter(path -> path != null && !path.value().isEmpty())
                .map(path -> "/" + path.value())
                .collect(Collectors.joining());
    }
}
