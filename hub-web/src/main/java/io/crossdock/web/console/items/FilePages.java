package io.crossdock.web.console.items;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Definitions;
import io.crossdock.items.Criteria;
import io.crossdock.items.ItemExports;
import io.crossdock.items.ItemImports;
import io.crossdock.items.ItemQuery;
import io.crossdock.items.ItemTables;
import io.crossdock.items.Tally;
import io.crossdock.web.console.Answer;
import io.crossdock.web.console.DataFiles;
import io.crossdock.web.console.Form;
import io.crossdock.web.console.Pages;
import io.crossdock.web.console.Routes;
import io.crossdock.web.console.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Items from a file, and into one. */
@ApplicationScoped
public class FilePages implements Pages {
    /**
     * @param layouts the names of the table's record sets
     * @param result null until a file has been read
     */
    public record Import(
            ItemTables.TableView table, List<String> layouts, Form form, Tally.@Nullable Imported result) {}

    @Inject
    ItemTables tables;

    @Inject
    ItemImports imports;

    @Inject
    ItemExports exports;

    @Inject
    Definitions definitions;

    @Inject
    DataFiles files;

    @Override
    public void addTo(Routes routes) {
        routes.get("/items/{table}/import", visit -> page(visit, null));
        routes.post(
                "/items/{table}/import",
                visit -> visit.submit(form -> page(visit, read(visit)), form -> page(visit, null)));
        routes.get("/items/{table}/export", this::export);
    }

    private Tally.Imported read(Visit visit) throws IOException {
        return imports.upload(
                visit.caller(),
                new ItemImports.Destination(visit.path("table"), visit.query("partition"), visit.query("layout")),
                files.chosen(visit).upload());
    }

    private Answer page(Visit visit, Tally.@Nullable Imported result) {
        visit.caller().require(Permission.EDIT);
        ItemTables.TableView table = tables.get(visit.caller(), visit.path("table"));
        List<String> layouts = definitions
                .export(visit.caller())
                .path("itemRecordSets")
                .propertyStream()
                .filter(set -> set.getValue().path("table").asText().equals(table.key()))
                .map(Map.Entry::getKey)
                .toList();
        return Answer.page("Import items", "items/import", new Import(table, layouts, visit.form(), result));
    }

    private Answer export(Visit visit) {
        String search = visit.query("search");
        ItemQuery query = new ItemQuery(
                requireNonNullElse(visit.query("partition"), ItemQuery.ALL_PARTITIONS),
                search == null ? null : Criteria.search(search),
                null);
        return Answer.file(exports.download(visit.caller(), visit.path("table"), query, null, files.wish(visit)));
    }
}
