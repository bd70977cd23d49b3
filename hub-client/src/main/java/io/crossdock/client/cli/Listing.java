package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.Request;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** A command that shows a list, from as many pages as it takes. */
abstract class Listing extends HubCommand {
    private static final int LARGEST_PAGE = 1_000;

    @Option(names = "--limit", paramLabel = "N", description = "List at most this many. The default is 50.")
    int limit = 50;

    @Option(names = "--all", description = "List them all.")
    boolean all;

    final void list(Supplier<Request> request, String... columns) {
        list(request, items -> View.table(items, columns));
    }

    final void list(Supplier<Request> request, Consumer<JsonNode> forPeople) {
        int wanted = all ? Integer.MAX_VALUE : limit;
        ObjectNode list = Json.object();
        ArrayNode items = list.putArray("items");
        String next = null;
        do {
            JsonNode page = hub().call(request.get()
                    .query("limit", Math.min(LARGEST_PAGE, wanted - items.size()))
                    .query("cursor", next));
            page.path("items").forEach(items::add);
            next = page.path("next").textValue();
        } while (next != null && items.size() < wanted);
        show(list.put("next", next), whole -> forPeople.accept(items));
        if (next != null) {
            Terminal.note("There are more. Use --limit or --all.");
        }
    }
}
