package io.crossdock.web.api;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.util.Map;

/** The query parameters and headers of the calls. A name means the same wherever it is used. */
final class Parameters {
    private static final Map<String, String> HEADERS = Map.of(
            "Idempotency-Key", "A repeat with the same key gives the same event",
            "traceparent", "W3C trace context, which reaches the subscribers");

    private static final Map<String, String> QUERIES = Map.ofEntries(
            entry("attributes", "A JSON object that reaches the subscribers"),
            entry("by", "A user's or key's name"),
            entry("cursor", "The `next` of the page before"),
            entry("dryRun", "`true` checks, and changes nothing"),
            entry("field", "A field to include; may be repeated"),
            entry("for", "`spreadsheet` defuses text that a spreadsheet would run"),
            entry("from", "The first position"),
            entry("item", "An item's id"),
            entry("job", "A job's key"),
            entry("key", "The record's key, once for each of its parts"),
            entry("kind", "What the entry is about, such as `USER`"),
            entry("limit", "50 by default, 1,000 at most"),
            entry("name", "The file's name"),
            entry("outcome", "Such as `FAILED`"),
            entry("partition", "The first by default; for reading, `*` means all"),
            entry("pipeline", "The pipeline that runs the job"),
            entry("plan", "A plan's name"),
            entry("publication", "A publication's name"),
            entry("recordSet", "One of the table's saved record sets"),
            entry("schema", "`published` shows the data under the topic's version of that time"),
            entry("search", "Text that any field may hold"),
            entry("sending", "A sending's id"),
            entry("shareWith", "Accounts, with commas between them"),
            entry("state", "`OPEN` or `CLOSED`"),
            entry("status", "A status; for events, several with commas between them"),
            entry("subject", "What was changed, such as `topics/products`"),
            entry("subscription", "A subscription's name"),
            entry("supplier", "A supplier's account"),
            entry("table", "A table's name"),
            entry("to", "The last position"),
            entry("topic", "A topic's name"),
            entry("type", "The type of event or log line"),
            entry("version", "The newest by default"),
            entry("wait", "`true` answers when the execution has ended"));

    private Parameters() {}

    static boolean isHeader(String name) {
        return HEADERS.containsKey(name);
    }

    static String meaning(String name) {
        return requireNonNull((isHeader(name) ? HEADERS : QUERIES).get(name), name);
    }
}
