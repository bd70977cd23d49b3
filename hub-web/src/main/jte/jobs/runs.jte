@import io.crossdock.web.console.jobs.*
@param RunPages.RunList list
@template.jobs.heading("Runs", "Each time that a job or a single task ran, the newest first.")
@template.parts.live(id = "runs", from = list.here(), content = @`
    <div class="card">
        @if(list.page().items().isEmpty())
            @template.parts.empty("clock-history", "Nothing has run yet")
        @else
            @template.jobs.table("Runs", list.page().items())
            @template.parts.pager(list.here(), list.page().next())
        @endif
    </div>
`)
