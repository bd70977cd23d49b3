@import io.crossdock.accounts.Permission
@import io.crossdock.web.console.*
@import io.crossdock.web.console.setup.*
@param FlowPages.PublicationPage page
!{Link here = page.publication().link(); boolean publishes = page.caller().may(Permission.EXCHANGE);}
@template.setup.assets()
@template.parts.heading(title = page.publication().name(), lead = page.publication().description(), trail = Kind.PUBLICATIONS.trail(), actions = @`
    @if(page.runnable() && publishes)@template.parts.action(here.below("run"), "Run now")@endif
    <a class="btn btn-default" href="${here.below("edit").url()}">${page.caller().may(Permission.ADMINISTER) ? "Edit" : "Settings"}</a>
`)
<div class="halves">
    <div>
        <div class="card card-body"><dl class="facts">@template.setup.facts(page.publication())</dl></div>
        @if(publishes)
            @template.parts.panel(title = "Publish a file", content = @`
                <form class="card-body" method="post" action="${here.url()}" enctype="multipart/form-data">
                    @template.parts.errors(page.form())
                    @template.setup.drop(page.form())
                    @if(page.tables().size() > 1)
                        @template.parts.select(form = page.form(), name = "table", label = "For the table", choices = Choice.of(page.tables()), none = "As the file says")
                    @endif
                    @template.setup.charset(page.form())
                    <button class="btn btn-primary" data-confirm="${page.full() ? "The file takes the place of all that this publication has published. Records that it lacks count as removed." : null}">Publish</button>
                </form>
            `)
        @endif
    </div>
    @template.parts.live("recent", here, @`
        @template.setup.recent("Latest publications", Link.to("events").with("publication", page.publication().name()), page.recent(), "Each file or message that is published shows here.")
    `)
</div>
