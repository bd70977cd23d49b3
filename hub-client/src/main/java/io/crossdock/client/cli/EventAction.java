package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Request;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** An operator's action on one event, on several, or on all that a filter matches. */
abstract class EventAction extends HubCommand {
    @Command(name = "reprocess", description = "Deliver events again.")
    static final class Reprocess extends EventAction {
        @Option(names = "--failed-only", description = "Try only the records that are owed.")
        boolean failedOnly;

        @Override
        ObjectNode body() {
            return super.body().put("failedOnly", failedOnly);
        }
    }

    @Command(name = "discard", description = "Give events up.")
    static final class Discard extends EventAction {}

    @Command(name = "approve", description = "Release held events.")
    static final class Approve extends EventAction {}

    @Command(name = "status", description = "Set the status of events.")
    static final class SetStatus extends EventAction {
        @Option(
                names = "--to",
                required = true,
                paramLabel = "STATUS",
                description = "A built-in status, or one of the account's own.")
        String status;

        @Override
        ObjectNode body() {
            return super.body().put("status", status);
        }
    }

    @Parameters(paramLabel = "EVENT", description = "Ids. In their place, the options below choose the events.")
    List<String> ids = new ArrayList<>();

    @Mixin
    Filter filter;

    @Mixin
    Reason reason;

    String action() {
        return spec.name();
    }

    ObjectNode body() {
        return reason.toJson();
    }

    @Override
    final void run() {
        ObjectNode chosen = filter.toJson();
        if (ids.isEmpty() == chosen.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Give either ids or a filter, such as --subscription");
        }
        if (ids.size() == 1) {
            show(hub().call(Request.post("events", ids.get(0), action()).json(body())), Events::summary);
            return;
        }
        ObjectNode bulk = body().put("action", action());
        if (ids.isEmpty()) {
            bulk.set("filter", chosen);
        } else {
            ids.forEach(bulk.putArray("ids")::add);
        }
        JsonNode results;
        try (Progress ignored = new Progress("Working")) {
            results = hub().call(Request.post("events", "actions").json(bulk));
        }
        report(results);
    }

    private void report(JsonNode results) {
        JsonNode items = results.path("items");
        show(results, all -> View.table(items, "id", "eventId", "error"));
        if (results.path("more").asBoolean()) {
            endWith(Exit.NOT_YET, "The filter matches more events than one call takes");
        }
        long refused =
                items.valueStream().filter(item -> item.hasNonNull("error")).count();
        if (refused > 0) {
            endWith(Exit.REFUSED, "Refused for " + refused + " of " + items.size() + " events");
        }
    }
}
