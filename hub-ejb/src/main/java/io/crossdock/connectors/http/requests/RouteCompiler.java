package io.crossdock.connectors.http.requests;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Request;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.Shape;
import io.crossdock.connectors.http.client.HeaderRules;
import io.crossdock.connectors.http.client.Urls;
import io.crossdock.connectors.http.replies.ResponseCompiler;
import io.crossdock.connectors.http.requests.Route.Purpose;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one request of a plan, and fills in what it leaves to the plan's main request or to the defaults. */
final class RouteCompiler {
    private static final int DEFAULT_BATCH = 500;
    private static final int LARGEST_BATCH = 100_000;

    private final Purpose purpose;
    private final Request own;
    private final Request request;
    private final Shape shape;
    private final Problems problems;

    RouteCompiler(Purpose purpose, Request own, Request main, Shape shape, Problems problems) {
        this.purpose = purpose;
        this.own = own;
        this.request = own.over(main);
        this.shape = shape;
        this.problems = problems;
    }

    /** @param place where the response stands in the definition */
    Route compile(@Nullable Response response, Problems place) {
        String method = method();
        Template path = template(request.path(), problems.at("path"));
        Urls.checkPath(path.sample(), problems.at("path"));
        Map<String, Template> headers = headers();
        List<String> placeholders = Route.placeholders(path, headers);
        Request.Body body = body(method, placeholders);
        Response.Format format = requireNonNullElse(request.format(), Response.Format.JSON);
        boolean carriesCounterpart = purpose != Purpose.CREATE
                && purpose != Purpose.LOOKUP
                && body != Request.Body.NONE
                && request.counterpartAs() != null;
        return new Route(
                purpose,
                method,
                path,
                headers,
                writer(format, body),
                batchSize(body, placeholders),
                placeholders.contains(Response.COUNTERPART) || carriesCounterpart,
                response == null ? format : requireNonNullElse(response.format(), format),
                response == null
                        ? null
                        : ResponseCompiler.compile(response, format, shape, place)
                                .orElse(null));
    }

    private String method() {
        String method = requireNonNullElse(own.method(), purpose.methods.get(0)).toUpperCase(Locale.ROOT);
        if (!purpose.methods.contains(method)) {
            problems.at("method").add("must be one of " + String.join(", ", purpose.methods));
        }
        return method;
    }

    private Map<String, Template> headers() {
        Map<String, Template> headers = new LinkedHashMap<>();
        requireNonNullElse(request.headers(), Map.<String, String>of()).forEach((name, value) -> {
            Problems place = problems.at("headers").at(name);
            Template template = template(value, place);
            HeaderRules.check(name, template.sample(), place);
            if (name.equalsIgnoreCase("Authorization")) {
                place.add("belongs to the connection, which stores it encrypted");
            }
            headers.put(name, template);
        });
        return headers;
    }

    private Template template(@Nullable String text, Problems place) {
        Template template = new Template(nullToEmpty(text), shape.table());
        template.names().stream()
                .filter(name ->
                        !name.equals(Response.COUNTERPART) && shape.table().indexOf(name) < 0)
                .forEach(name -> place.add("{" + name + "} is neither {counterpart} nor a field that is sent: "
                        + String.join(", ", shape.table().fieldNames())));
        return template;
    }

    private Request.Body body(String method, List<String> placeholders) {
        Request.Body usual;
        if (method.equals("GET") || (method.equals("DELETE") && !placeholders.isEmpty())) {
            usual = Request.Body.NONE;
        } else if (purpose == Purpose.LOOKUP || !placeholders.isEmpty()) {
            usual = Request.Body.RECORD;
        } else {
            usual = requireNonNullElse(request.body(), Request.Body.LIST);
        }
        Request.Body body = requireNonNullElse(own.body(), usual);
        if (body == Request.Body.NONE && placeholders.isEmpty()) {
            problems.at("path").add("must name the record, as in /items/{sku}, since the request has no body");
        } else if (body != Request.Body.NONE && method.equals("GET")) {
            problems.at("body").add("must be none for GET");
        }
        return body;
    }

    private int batchSize(Request.Body body, List<String> placeholders) {
        boolean single = body != Request.Body.LIST || !placeholders.isEmpty() || purpose == Purpose.LOOKUP;
        if (own.batchSize() != null && (own.batchSize() < 1 || own.batchSize() > (single ? 1 : LARGEST_BATCH))) {
            problems.at("batchSize")
                    .add(
                            single
                                    ? "does not apply: this request takes one record"
                                    : "must be from 1 to " + LARGEST_BATCH);
        }
        return single ? 1 : requireNonNullElse(request.batchSize(), DEFAULT_BATCH);
    }

    private @Nullable BodyWriter writer(Response.Format format, Request.Body body) {
        if (request.counterpartAs() != null && hasField(shape, request.counterpartAs())) {
            problems.at("counterpartAs").add("is already the name of a field that is sent");
        }
        if (own.element() != null && format != Response.Format.XML) {
            problems.at("element").add("applies only to XML; an envelope wraps JSON");
        }
        if (format == Response.Format.XML
                && !Stream.of(own.element(), own.counterpartAs())
                        .filter(Objects::nonNull)
                        .allMatch(XmlBody::isName)) {
            problems.add("element and counterpartAs must be names in XML");
        }
        if (body == Request.Body.NONE) {
            return null;
        }
        try {
            return format == Response.Format.XML
                    ? new XmlBody(shape, request, body)
                    : new JsonBody(shape, request, body);
        } catch (Refusal e) {
            problems.at("envelope").add(e.getMessage());
            return null;
        }
    }

    private static boolean hasField(Shape level, String name) {
        return level.table().indexOf(name) >= 0 || level.children().stream().anyMatch(child -> hasField(child, name));
    }
}
