package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.items.Criteria;
import io.crossdock.items.ItemExports;
import io.crossdock.items.ItemHistory;
import io.crossdock.items.ItemImports;
import io.crossdock.items.ItemQuery;
import io.crossdock.items.ItemTables;
import io.crossdock.items.Items;
import io.crossdock.items.Tally;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;

@Path("item-tables")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class ItemTablesResource {
    @Inject
    Call call;

    @Inject
    ItemTables tables;

    @Inject
    Items items;

    @Inject
    ItemImports imports;

    @Inject
    ItemExports exports;

    @Inject
    ItemHistory history;

    @GET
    @Operation(summary = "List own and shared item tables", needs = Permission.INSPECT)
    public Page<ItemTables.TableView> list() {
        return tables.list(call.caller(), call.paging());
    }

    @GET
    @Path("{table}")
    @Operation(summary = "Show an item table", needs = Permission.INSPECT)
    public ItemTables.TableView get(@PathParam("table") String table) {
        return tables.get(call.caller(), table);
    }

    @POST
    @Path("{table}/items")
    @Operation(
            summary = "Import items, by their first identifier",
            needs = Permission.EDIT,
            takes = Operation.Records.class,
            with = {"partition", "recordSet"})
    public Tally.Imported upsert(@PathParam("table") String table) {
        return imports.upload(
                call.caller(),
                new ItemImports.Destination(table, call.query("partition"), call.query("recordSet")),
                call.upload());
    }

    @GET
    @Path("{table}/items")
    @Operation(
            summary = "List items, oldest first",
            needs = Permission.INSPECT,
            with = {"partition", "search", "field"})
    public Page<Items.ItemView> items(@PathParam("table") String table) {
        return items.find(call.caller(), table, query(), call.paging());
    }

    @POST
    @Path("{table}/find")
    @Operation(summary = "Find items by criteria", needs = Permission.INSPECT, takes = ItemQuery.class)
    public Page<Items.ItemView> find(@PathParam("table") String table) {
        return items.find(call.caller(), table, call.body(ItemQuery.class), call.paging());
    }

    @POST
    @Path("{table}/delete")
    @Operation(summary = "Delete the items that criteria find", needs = Permission.EDIT, takes = ItemQuery.class)
    public Items.Deleted deleteFound(@PathParam("table") String table) {
        return items.delete(call.caller(), table, call.body(ItemQuery.class));
    }

    @GET
    @Path("{table}/records")
    @Produces(MediaType.WILDCARD)
    @Operation(
            summary = "Export items",
            needs = Permission.INSPECT,
            gives = Operation.Records.class,
            with = {"partition", "search", "field", "recordSet", "for"})
    public Response export(@PathParam("table") String table) throws IOException {
        return Answers.file(exports.download(call.caller(), table, query(), call.query("recordSet"), call.wish()));
    }

    @GET
    @Path("{table}/items/{id}")
    @Operation(summary = "Show an item", needs = Permission.INSPECT)
    public Items.ItemView item(@PathParam("table") String table, @PathParam("id") String id) {
        return items.get(call.caller(), table, id);
    }

    @PATCH
    @Path("{table}/items/{id}")
    @Operation(summary = "Change an item's fields", needs = Permission.EDIT, takes = Items.Edit.class)
    public Items.ItemView edit(@PathParam("table") String table, @PathParam("id") String id) {
        return items.edit(call.caller(), table, id, call.body(Items.Edit.class));
    }

    @DELETE
    @Path("{table}/items/{id}")
    @Operation(summary = "Delete an item", needs = Permission.EDIT)
    public void delete(@PathParam("table") String table, @PathParam("id") String id) {
        items.delete(call.caller(), table, id);
    }

    @GET
    @Path("{table}/items/{id}/history")
    @Operation(summary = "List an item's changes, newest first", needs = Permission.INSPECT)
    public Page<ItemHistory.Entry> history(@PathParam("table") String table, @PathParam("id") String id) {
        return history.of(call.caller(), table, id, call.paging());
    }

    private ItemQuery query() {
        String search = call.query("search");
        List<String> fields = call.queries("field");
        return new ItemQuery(
                call.query("partition"),
                search == null ? null : Criteria.search(search),
                fields.isEmpty() ? null : fields);
    }
}
