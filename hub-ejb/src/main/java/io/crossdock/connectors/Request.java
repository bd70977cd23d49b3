package io.crossdock.connectors;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a plan calls a web service. The plan's own request creates records, and holds the others. Those take from it what
 * they do not set.
 *
 * @param path may hold {@code {counterpart}} or a {@code {field}}, as may the values of the headers
 * @param envelope what goes around the records: a path such as {@code data/items}, or a document that holds {@code {records}}
 * @param element the name of a record's element in XML
 * @param counterpartAs the field of the body that carries a known counterpart
 * @param response how this request's reply is read, in place of the plan's
 */
public record Request(
        @Nullable String method,
        @Nullable String path,
        @Nullable Map<String, String> headers,
        @Nullable Integer batchSize,
        Response.@Nullable Format format,
        @Nullable Body body,
        @Nullable JsonNode envelope,
        @Nullable String element,
        @Nullable String counterpartAs,
        @Nullable Integer parallelism,
        @Nullable Response response,
        @Nullable Request update,
        @Nullable Request disable,
        @Nullable Request delete,
        @Nullable Request lookup) {
    public static final Request DEFAULT =
            new Request(null, null, null, null, null, null, null, null, null, null, null, null, null, null, null);

    public enum Body {
        LIST,
        RECORD,
        NONE
    }

    /** This request, with the main one's place and form where it has none of its own. */
    public Request over(Request main) {
        return new Request(
                method,
                either(path, main.path),
                either(headers, main.headers),
                either(batchSize, main.batchSize),
                either(format, main.format),
                either(body, main.body),
                either(envelope, main.envelope),
                either(element, main.element),
                either(counterpartAs, main.counterpartAs),
                parallelism,
                response,
                update,
                disable,
                delete,
                lookup);
    }

    private static <T> @Nullable T either(@Nullable T own, @Nullable T inherited) {
        return own == null ? inherited : own;
    }
}
