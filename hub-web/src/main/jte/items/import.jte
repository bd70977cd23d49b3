@import io.crossdock.items.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param FilePages.Import page
!{ItemTables.TableView table = page.table(); Tally.Imported result = page.result();}
@template.items.assets()
@template.parts.heading(title = "Import items", trail = Grid.trail(table),
    lead = "A row adds an item, or updates the one with its " + Grid.firstIdentifier(table).key() + ". A missing column changes nothing, and an empty cell clears the value.")
<div class="editor">
    @if(result != null)
        @template.parts.panel(title = "The file is imported", actions = @`<a class="btn btn-sm btn-primary" href="${Grid.link(table.key()).url()}">See the items</a>`, content = @`
            <div class="card-body pb-3">
                <dl class="figures">
                    <div><dt>Added</dt><dd>${Words.number(result.created())}</dd></div>
                    <div><dt>Updated</dt><dd>${Words.number(result.updated())}</dd></div>
                    <div><dt>Unchanged</dt><dd>${Words.number(result.unchanged())}</dd></div>
                    @if(result.filtered() > 0)<div><dt>Filtered out</dt><dd>${Words.number(result.filtered())}</dd></div>@endif
                    <div><dt>Rejected</dt><dd class="${result.rejected() > 0 ? "toned tone-bad" : null}">${Words.number(result.rejected())}</dd></div>
                </dl>
                @if(!result.ignoredColumns().isEmpty())<p class="value mt-3 mb-0">These columns are no field of the table, and were left out: ${String.join(", ", result.ignoredColumns())}</p>@endif
            </div>
            @if(!result.errors().isEmpty())
                @template.parts.table(label = "Rejected rows", content = @`
                    <thead><tr><th>Line</th><th>Why it was rejected</th></tr></thead>
                    <tbody>@for(Tally.Fault fault : result.errors())<tr><td>${fault.line()}</td><td class="value">${fault.message()}</td></tr>@endfor</tbody>
                `)
            @endif
        `)
    @endif
    <form class="card card-body" method="post" action="${Grid.link(table.key()).below("import").url()}" enctype="multipart/form-data">
        @template.parts.errors(page.form())
        @template.setup.drop(page.form())
        <p class="chips"><span>Its columns can be</span> @for(ItemTables.FieldView field : table.fields())<code>${field.key()}</code> @endfor</p>
        <div class="columns">
            @if(!page.layouts().isEmpty())
                @template.parts.select(form = page.form(), name = "layout", label = "File layout", choices = Choice.of(page.layouts()), none = "The columns are named like the fields")
            @endif
            @if(table.partitions().size() > 1)
                @template.parts.select(form = page.form(), name = "partition", label = "Partition", choices = Grid.partitions(table), none = "Leave items where they are")
            @endif
        </div>
        @template.setup.charset(page.form())
        <div class="actions mb-2"><button class="btn ${result == null ? "btn-primary" : "btn-default"}">Import the file</button></div>
    </form>
</div>
