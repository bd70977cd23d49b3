@import io.crossdock.items.ItemTables.TableView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param GridPages.Tables page
@template.items.assets()
@template.parts.heading(title = "Items", lead = "Your own item tables, and those that others share with you.", actions = @`
    @if(page.administers())<a class="btn btn-primary" href="/console/setup/new/itemTables">New item table</a>@endif
`)
@if(page.tables().isEmpty())
    <div class="card">@template.parts.empty("table", "No item table yet", "An item table holds products that people edit one by one, and that suppliers suggest changes to. One that is shared with you appears here too.")</div>
@endif
<div class="tiles">
    @for(TableView table : page.tables())
        @template.setup.tile(Grid.link(table.key()), table.shared() ? "people" : "table", Grid.title(table),
            Words.count(table.size(), "item") + (table.shared() ? " of yours, to send to " + table.owner() : " in your own table"))
    @endfor
</div>
