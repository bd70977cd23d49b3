@import io.crossdock.web.console.Link
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.setup.*
@param ListPages.Home home
@template.setup.assets()
@template.parts.heading(title = "Set-up", lead = "What the hub takes in, and where it sends it.", actions = @`
    <a class="btn btn-default" href="/console/setup/export">@template.parts.icon("download") Export YAML</a>
    @if(home.editable())
        <a class="btn btn-default" href="/console/setup/import">@template.parts.icon("upload") Import YAML</a>
        @if(home.count(Kind.TOPICS) > 0)<a class="btn btn-primary" href="/console/setup/start">Start from a file</a>@endif
    @endif
`)
@if(home.editable() && home.count(Kind.TOPICS) == 0)
    <div class="card">
        @template.parts.empty(icon = "file-earmark-arrow-up", title = "Begin with a file that you have", text = "Drop a spreadsheet or an export. The hub proposes a topic for it, publishes it and delivers it, in three short steps.",
            actions = @`<a class="btn btn-primary" href="/console/setup/start">Start from a file</a>`)
    </div>
@endif
@for(Kind.Family family : Kind.Family.values())
    <h2 class="family">${family.title()}</h2>
    <div class="tiles">
        @for(Kind kind : family.kinds())
            @template.setup.tile(kind.link(), kind.icon(), kind.title(), kind.about(), Words.number(home.count(kind)))
        @endfor
    </div>
@endfor
