@import io.crossdock.web.console.setup.*
@param ListPages.Listing listing
!{Kind kind = listing.kind();}
@template.setup.assets()
@template.parts.heading(title = kind.title(), lead = kind.about(), trail = kind.trail().subList(0, 1), actions = @`
    @if(listing.editable() && kind == Kind.JOBS)
        <a class="btn btn-primary" href="/console/jobs/import">Import a job</a>
    @elseif(listing.editable())
        @if(kind == Kind.TOPICS)<a class="btn btn-default" href="/console/setup/start">Start from a file</a>@endif
        <a class="btn btn-primary" href="${kind.newOne().url()}">New ${kind.noun()}</a>
    @endif
`)
<div class="card">
    @if(listing.summaries().isEmpty())
        @template.parts.empty(kind.icon(), "No " + kind.noun() + " yet", listing.editable() ? "Add the first with the button above." : "An admin can add one.")
    @else
        @template.setup.summaries(kind.title(), listing.summaries())
    @endif
</div>
