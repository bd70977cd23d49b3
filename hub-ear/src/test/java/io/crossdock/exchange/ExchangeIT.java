package io.crossdock.exchange;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import io.crossdock.testing.Api;
import io.crossdock.testing.ItemsIT;
import io.crossdock.testing.Json;
import java.util.List;

/** Sends and collects suggestions for the table P. */
abstract class ExchangeIT extends ItemsIT {
    static final String SUGGEST = "'exist': 'SUGGEST', 'matching': {'first': 'ID1'}";
    static final String UPDATE = "'exist': 'UPDATE', 'matching': {'first': 'ID1'}";

    /** Imports and sends all, and returns the sending's id. */
    final String send(Api from, String csv) {
        load(from, csv);
        return completed(from, "exchange-send-items", "{'table': '" + table(from) + "'}")
                .at("/output/sendingId")
                .asText();
    }

    final JsonNode collect(String parameters) {
        return completed(owner, "exchange-receive-items", "{" + parameters + "}");
    }

    final String collected(String parameters) {
        return counts(collect(parameters).path("output"));
    }

    /** Oldest first. */
    static List<JsonNode> suggestions(Api api, String query) {
        return Lists.reverse(api.get("/suggestions?" + query)
                .ok()
                .path("items")
                .valueStream()
                .toList());
    }

    final List<String> statuses() {
        return Json.column(suggestions(supplier, ""), "status");
    }
}
