@import io.crossdock.items.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param GridPages.Batch batch
!{Grid grid = batch.grid(); ItemTables.TableView table = grid.table(); Link here = Grid.link(table.key());}
@template.items.assets()
@template.parts.heading(title = Grid.title(table), trail = Grid.trail(table).subList(0, 1),
    lead = Words.count(table.size(), "item") + (table.shared() ? ". Only you see them, until you send them to " + table.owner() + "." : table.quota() == null ? "" : " of at most " + Words.number(table.quota())), actions = @`
    @if(batch.administers() && !table.shared())<a class="btn btn-default" href="${Link.to("setup", "itemTables", table.key()).url()}">Fields and sharing</a>@endif
    @template.setup.formats(here.below("export").with("search", batch.search().text("search")).with("partition", batch.search().text("partition")), "Export")
    @if(grid.editable())
        <a class="btn btn-default" href="${here.below("import").url()}">Import</a>
        <a class="btn ${table.shared() ? "btn-default" : "btn-primary"}" href="${here.below("new").url()}">New item</a>
        @if(table.shared() && table.size() > 0)
            @template.parts.action(here.below("send"), "Send all", table.owner() + " gets your " + Words.count(table.size(), "item") + " as suggestions. They replace earlier ones that are still open.", "btn-primary")
        @endif
    @endif
`)
@if(table.size() == 0)
    <div class="card">
        @template.parts.empty(icon = "table", title = "No items yet", text = "Import a spreadsheet whose columns are named like the fields, or add items one by one.", actions = @`
            @if(grid.editable())<a class="btn btn-primary" href="${here.below("import").url()}">Import a file</a>@endif
        `)
    </div>
@else
    <div class="d-flex flex-wrap justify-content-between align-items-end column-gap-3">
        <form class="filters flex-grow-1" action="${here.url()}" role="search" data-submit-on-change>
            @template.parts.field(form = batch.search(), name = "search", label = "Search", type = "search", placeholder = "In any field")
            @if(grid.hasPartitions())@template.parts.select(form = batch.search(), name = "partition", label = "Partition", choices = Grid.partitions(table), none = "All")@endif
            <button class="btn btn-default">Search</button>
        </form>
        @if(grid.editable())
            <form class="actions mb-3" id="ticked" method="post" action="${here.below("ticked", "delete").url()}">
                @if(table.shared())<button class="btn btn-default" formaction="${here.below("ticked", "send").url()}" data-needs-rows disabled>Send ticked</button>@endif
                <button class="btn btn-risky" data-needs-rows disabled data-confirm="This deletes the {n} ticked. It cannot be undone.">Delete ticked</button>
            </form>
        @endif
    </div>
    <div class="card grid-card">
        @template.parts.table(label = "Items", content = @`
            <thead><tr>
                @if(grid.editable())<th class="tick"><input class="form-check-input" type="checkbox" form="ticked" data-all-rows aria-label="Tick all"></th>@endif
                @for(ItemTables.FieldView field : grid.columns())<th class="${field.type() == ItemType.NUMBER ? "number" : null}">${field.key()}</th>@endfor
                @if(grid.hasPartitions())<th>Partition</th>@endif
                @if(table.shared())<th>Last sent</th>@endif
                @if(grid.editable())<th><span class="visually-hidden">Actions</span></th>@endif
            </tr></thead>
            <tbody>@template.items.batch(batch)</tbody>
        `)
    </div>
@endif
