package io.crossdock.connectors;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a publication that the hub fetches itself gets its data. Each type of connection takes some of these keys.
 *
 * @param incremental the query's column that grows with each change
 * @param overlap how much later than a higher value a row may appear, apart from its transaction's own time
 * @param files a pattern of names
 * @param settle how long a file must stay unchanged
 * @param marker what the name of a file's marker adds to the file's own
 * @param contentType overrides what a file's name or a service says
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SourceSpec(
        String connection,
        @Nullable String table,
        @Nullable String query,
        @Nullable String incremental,
        @Nullable Duration overlap,
        @Nullable String files,
        @Nullable Duration settle,
        @Nullable String marker,
        @Nullable String done,
        @Nullable String failed,
        @Nullable String path,
        @Nullable Paging paging,
        @Nullable String contentType) {
    /**
     * How a web service leads from page to page. Without {@code next}, {@code cursor} or {@code page}, by its Link header.
     *
     * @param next the path of the next page's URL in the body
     * @param cursor the path of the next page's cursor in the body
     * @param parameter the query parameter that takes the cursor
     * @param page the query parameter that takes the page's number
     * @param items the path of the records, whose absence ends numbered pages
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Paging(
            @Nullable String next,
            @Nullable String cursor,
            @Nullable String parameter,
            @Nullable String page,
            @Nullable Integer firstPage,
            @Nullable String items,
            @Nullable Integer maxPages) {}

    /** Reports an unknown table, and any key but these and the two that every source takes. */
    public void checkKeys(List<String> keys, Schema schema, Problems problems) {
        if (table != null && schema.find(table).isEmpty()) {
            problems.at("table").add("the topic has no table '" + table + "'");
        }
        ObjectNode given = Json.MAPPER.valueToTree(this);
        given.remove(keys)
                .remove(List.of("connection", "table"))
                .fieldNames()
                .forEachRemaining(key -> problems.at(key)
                        .add("does not apply to this type of connection, which takes: " + String.join(", ", keys)));
    }
}
