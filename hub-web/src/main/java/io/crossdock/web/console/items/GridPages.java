package io.crossdock.web.console.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.exchange.LastSent;
import io.crossdock.items.Criteria;
import io.crossdock.items.ItemQuery;
import io.crossdock.items.ItemSearch;
import io.crossdock.items.ItemTables;
import io.crossdock.items.Items;
import io.crossdock.platform.Json;
import io.crossdock.platform.Paging;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import io.crossdock.web.console.Words;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Item tables, and the items of one: to search, to edit in place, to send and to delete. */
@ApplicationScoped
public class GridPages implements Pages {
    private static final int ROWS = 50;

    public record Tables(List<ItemTables.TableView> tables, boolean administers) {}

    /**
     * @param more where the next rows are
     * @param seen how many rows there are with these
     */
    public record Batch(Grid grid, Form search, @Nullable Link more, int percent, long seen, boolean administers) {
        /** A search goes on by itself until it has filled a screen. */
        public boolean goesOn() {
            return grid.items().isEmpty() || seen < ROWS;
        }
    }

    public record RowForm(Grid grid, Form form) {}

    @Inject
    ItemTables tables;

    @Inject
    Items items;

    @Inject
    ItemSearch search;

    @Inject
    LastSent lastSent;

    @Inject
    QuickTasks tasks;

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/items",
                visit -> Answer.page(
                        "Items",
                        "items/tables",
                        new Tables(
                                tables.list(visit.caller(), new Paging(1_000, null))
                                        .items(),
                                visit.caller().may(Permission.ADMINISTER))));
        routes.get("/items/{table}", visit -> Answer.page(visit.path("table"), "items/grid", batch(visit)));
        routes.get("/items/{table}/rows", visit -> Answer.part("items/batch", batch(visit)));
        routes.get("/items/{table}/item/{id}/row", visit -> Answer.part("items/rows", row(visit)));
        routes.get("/items/{table}/item/{id}/row/edit", this::editRow);
        routes.post(
                "/items/{table}/item/{id}/row/edit",
                visit -> visit.submit(
                        form -> saveRow(visit), form -> Answer.part("items/rowForm", new RowForm(row(visit), form))));
        routes.post("/items/{table}/send", visit -> send(visit, null));
        routes.post("/items/{table}/ticked/send", visit -> send(visit, ticked(visit)));
        routes.post("/items/{table}/ticked/delete", this::delete);
    }

    private Batch batch(Visit visit) {
        String table = visit.path("table");
        ItemSearch.Found found = search.find(
                visit.caller(),
                table,
                visit.query("partition"),
                requireNonNullElse(visit.query("search"), ""),
                Paging.of(Integer.toString(ROWS), visit.query("cursor")));
        List<Items.ItemView> rows = Stream.concat(found.exact().stream(), found.page().items().stream())
                .toList();
        long seen = visit.form().as("seen", Long.class).orElse(0L) + rows.size();
        Link more = Grid.link(table)
                .below("rows")
                .with("search", visit.query("search"))
                .with("partition", visit.query("partition"))
                .with("cursor", found.page().next())
                .with("seen", seen);
        return new Batch(
                grid(visit, rows),
                visit.form(),
                found.page().next() == null ? null : more,
                found.percent(),
                seen,
                visit.caller().may(Permission.ADMINISTER));
    }

    private Grid row(Visit visit) {
        return grid(visit, List.of(items.get(visit.caller(), visit.path("table"), visit.path("id"))));
    }

    private Grid grid(Visit visit, List<Items.ItemView> rows) {
        Caller caller = visit.caller();
        ItemTables.TableView table = tables.get(caller, visit.path("table"));
        return new Grid(
                table,
                caller.may(Permission.EDIT),
                rows,
                table.shared()
                        ? lastSent.of(
                                caller,
                                table.key(),
                                rows.stream().map(Items.ItemView::id).toList())
                        : Map.of());
    }

    private Answer editRow(Visit visit) {
        Grid grid = row(visit);
        return Answer.part(
                "items/rowForm",
                new RowForm(grid, ItemForm.of(grid.table(), grid.items().get(0))));
    }

    private Answer saveRow(Visit visit) {
        ItemTables.TableView table = tables.get(visit.caller(), visit.path("table"));
        Items.ItemView saved = ItemForm.blaming(
                table,
                () -> items.edit(visit.caller(), table.key(), visit.path("id"), ItemForm.changes(table, visit.form())));
        return Answer.part("items/rows", grid(visit, List.of(saved)));
    }

    private Answer send(Visit visit, @Nullable Criteria which) {
        ObjectNode parameters = Json.MAPPER.createObjectNode().put("table", visit.path("table"));
        if (which != null) {
            parameters.set("criteria", Json.MAPPER.valueToTree(which));
        }
        return tasks.run(
                visit.caller(),
                "exchange-send-items",
                parameters,
                output -> Answer.redirect(Grid.link(visit.path("table")))
                        .saying(Words.count(output.path("sent").asLong(), "item")
                                + " sent. The last column shows what becomes of each."));
    }

    private Answer delete(Visit visit) {
        long deleted = items.delete(
                        visit.caller(),
                        visit.path("table"),
                        new ItemQuery(ItemQuery.ALL_PARTITIONS, ticked(visit), null))
                .deleted();
        return visit.back().saying(Words.count(deleted, "item") + " deleted.");
    }

    /** By their first identifiers, which have an index. */
    private Criteria ticked(Visit visit) {
        List<String> identifiers = visit.form().values("ticked");
        if (identifiers.isEmpty()) {
            throw Refusal.invalid("Tick the items first");
        }
        String field = Grid.firstIdentifier(tables.get(visit.caller(), visit.path("table")))
                .key();
        return new Criteria(
                Criteria.Type.IN, Criteria.Subject.of(field), Json.MAPPER.valueToTree(identifiers), false, null);
    }
}
