package io.crossdock.connectors.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.platform.Documents;
import io.crossdock.records.Input;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpResponse;
import org.jspecify.annotations.Nullable;

/** One reply of a paged endpoint. */
final class Page {
    private static final int LARGEST_MB = 32;
    private static final Pattern LINK = Pattern.compile("<([^<>]*+)>([^<]*+)");
    private static final Pattern RELATION =
            Pattern.compile(";\\s*+rel\\s*+=\\s*+(\"[^\"]*+\"|[^\\s;,]++)", Pattern.CASE_INSENSITIVE);

    private final HttpResponse head;
    private final byte[] body;

    Page(WebService service, URI url) {
        Reply reply = service.demand(Call.get(url, LARGEST_MB << 20));
        head = reply.head();
        body = reply.body();
        if (reply.isCut()) {
            throw new ConnectorFailure(
                    "The page is larger than " + LARGEST_MB + " MB; ask the service for smaller pages");
        }
    }

    Input asInput(SourceSpec spec) {
        Header stated = head.getFirstHeader("Content-Type");
        String contentType =
                requireNonNullElse(spec.contentType(), stated == null ? "application/json" : stated.getValue());
        return new Input.Bytes(new ByteArrayInputStream(body), contentType, spec.table());
    }

    UUID digest() {
        return UUID.nameUUIDFromBytes(body);
    }

    Optional<String> nextLink() {
        return Stream.of(head.getHeaders("Link"))
                .flatMap(header -> LINK.matcher(header.getValue()).results())
                .filter(link -> isNext(link.group(2)))
                .map(link -> link.group(1))
                .findFirst();
    }

    private static boolean isNext(String parameters) {
        Matcher relation = RELATION.matcher(parameters);
        return relation.find()
                && List.of(relation.group(1).toLowerCase(Locale.ROOT).split("[\"\\s]", -1))
                        .contains("next");
    }

    /** Empty if the value is missing, null, false or blank, as services have it on their last page. */
    Optional<String> textAt(String path) {
        JsonNode value = at(path);
        if (value.isContainerNode() || value.booleanValue()) {
            throw new ConnectorFailure("The value at '" + path + "' is not a text or a number");
        }
        return Optional.of(value)
                .filter(found -> found.isTextual() || found.isNumber())
                .map(JsonNode::asText)
                .filter(text -> !text.isBlank());
    }

    /** Without a path, the records are the page itself or its only array. */
    boolean hasRecords(@Nullable String path) {
        JsonNode found = at(requireNonNullElse(path, ""));
        List<JsonNode> arrays = path == null ? arraysIn(found).toList() : List.of(found);
        if (arrays.size() != 1 || !arrays.get(0).isArray()) {
            throw new ConnectorFailure("Cannot find the array of records; paging.items must give its path");
        }
        return !arrays.get(0).isEmpty();
    }

    private static Stream<JsonNode> arraysIn(JsonNode node) {
        return node.isArray() ? Stream.of(node) : node.valueStream().flatMap(Page::arraysIn);
    }

    private JsonNode at(String path) {
        return Documents.parse(body).at(path.isEmpty() || path.startsWith("/") ? path : "/" + path);
    }
}
