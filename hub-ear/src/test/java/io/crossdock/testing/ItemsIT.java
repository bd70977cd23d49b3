package io.crossdock.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;

/** A test with an owner and a supplier of the table P. JSON may be written with single quotes. */
public abstract class ItemsIT extends HubIT {
    protected static final String FIELDS = "ID1: identifier, ID2: identifier, NAME: text, PRICE: number";

    protected final Api owner = newAccount();
    protected final Api supplier = newAccount();

    protected static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    /** Defines the table, shared in full. */
    protected final void define(String fields, String settings) {
        define(fields, supplier.account() + ": {}", settings);
    }

    protected final void define(String fields, String sharedWith, String settings) {
        tryDefine(fields, sharedWith, settings).ok();
    }

    protected final Answer tryDefine(String fields, String sharedWith, String settings) {
        return owner.tryApply(
                "itemTables: {P: {fields: {%s}, sharedWith: {%s}, %s}}".formatted(fields, sharedWith, settings));
    }

    /** The table as this account names it. */
    protected final String table(Api api) {
        return api.account().equals(owner.account()) ? "P" : owner.account() + ":P";
    }

    protected final String path(Api api, String rest) {
        return "/item-tables/" + table(api) + rest;
    }

    protected final JsonNode load(Api api, String csv) {
        return api.request("POST", path(api, "/items"))
                .body("text/csv", csv)
                .send()
                .ok();
    }

    protected final JsonNode listed(Api api) {
        return api.get(path(api, "/items?partition=*&limit=1000")).ok().path("items");
    }

    /** Each item's values, as "A 1 - 9.5". */
    protected final List<String> items(Api api) {
        return lines(listed(api));
    }

    protected static List<String> lines(JsonNode items) {
        return items.valueStream()
                .map(item -> item.path("fields")
                        .valueStream()
                        .map(value -> value.isNull() ? "-" : value.isArray() ? value.toString() : value.asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    protected final Answer edit(Api api, int index, String fields) {
        return api.request(
                        "PATCH",
                        path(api, "/items/" + listed(api).path(index).path("id").asText()))
                .json(json("{'fields': {" + fields + "}}"))
                .send();
    }

    protected static JsonNode task(Api api, String name, String parameters) {
        return api.post("/tasks/" + name, json(parameters)).ok();
    }

    /** Fails the test unless the task completes. */
    protected static JsonNode completed(Api api, String name, String parameters) {
        JsonNode execution = task(api, name, parameters);
        assertThat(execution.path("status").asText()).as(execution.toString()).isEqualTo("COMPLETED");
        return execution;
    }

    /** The counts that are not zero, as "created=1 updated=2". */
    protected static String counts(JsonNode counts) {
        return counts.propertyStream()
                .filter(count -> count.getValue().asLong() > 0)
                .map(Object::toString)
                .collect(Collectors.joining(" "));
    }
}
