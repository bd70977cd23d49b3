package io.crossdock.web.console.items;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.exchange.SuggestionFilter;
import io.crossdock.exchange.SuggestionView;
import io.crossdock.exchange.Suggestions;
import io.crossdock.items.ItemHistory;
import io.crossdock.items.ItemTables;
import io.crossdock.items.Items;
import io.crossdock.items.NewItems;
import io.crossdock.platform.Page;
import io.crossdock.platform.Paging;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One item with all its fields and its past, and a new one. */
@ApplicationScoped
public class ItemPages implements Pages {
    private static final Paging LATEST = new Paging(20, null);

    public record ItemPage(
            Grid grid, Form form, Page<ItemHistory.Entry> history, List<SuggestionView> suggestions, Link here) {}

    public record NewItem(ItemTables.TableView table, Form form) {}

    @Inject
    ItemTables tables;

    @Inject
    Items items;

    @Inject
    NewItems newItems;

    @Inject
    ItemHistory history;

    @Inject
    Suggestions suggestions;

    @Override
    public void addTo(Routes routes) {
        routes.get("/items/{table}/new", this::blank);
        routes.post("/items/{table}/new", visit -> visit.submit(form -> add(visit), form -> blank(visit)));
        routes.get("/items/{table}/item/{id}", visit -> show(visit, null));
        routes.post("/items/{table}/item/{id}", visit -> visit.submit(form -> save(visit), form -> show(visit, form)));
        routes.post("/items/{table}/item/{id}/delete", visit -> {
            items.delete(visit.caller(), visit.path("table"), visit.path("id"));
            return Answer.redirect(Grid.link(visit.path("table"))).saying("The item is deleted.");
        });
    }

    private Answer blank(Visit visit) {
        visit.caller().require(Permission.EDIT);
        return Answer.page("New item", "items/new", new NewItem(table(visit), visit.form()));
    }

    private Answer add(Visit visit) {
        ItemTables.TableView table = table(visit);
        String id = ItemForm.blaming(
                table, () -> newItems.add(visit.caller(), table.key(), ItemForm.changes(table, visit.form())));
        return Answer.redirect(Grid.link(table.key()).below("item", id)).saying("The item is added.");
    }

    private Answer save(Visit visit) {
        ItemTables.TableView table = table(visit);
        ItemForm.blaming(
                table,
                () -> items.edit(visit.caller(), table.key(), visit.path("id"), ItemForm.changes(table, visit.form())));
        return Answer.redirect(visit.here()).saying("The item is saved.");
    }

    private Answer show(Visit visit, @Nullable Form typed) {
        Caller caller = visit.caller();
        ItemTables.TableView table = table(visit);
        Items.ItemView item = items.get(caller, table.key(), visit.path("id"));
        Grid grid = new Grid(table, caller.may(Permission.EDIT), List.of(item), Map.of());
        return Answer.page(
                grid.identifier(item),
                "items/item",
                new ItemPage(
                        grid,
                        typed == null ? ItemForm.of(table, item) : typed,
                        history.of(caller, table.key(), item.id(), Paging.of("20", visit.query("cursor"))),
                        suggestions
                                .list(caller, new SuggestionFilter(table.key(), null, null, item.id(), null), LATEST)
                                .items(),
                        visit.here()));
    }

    private ItemTables.TableView table(Visit visit) {
        return tables.get(visit.caller(), visit.path("table"));
    }
}
