@import io.crossdock.web.console.*
@import io.crossdock.web.console.setup.*
@param StartPages.Destination page
@template.setup.steps(3, "Where should " + page.topic() + " go?", "A subscription delivers the topic to one place. You can add more at any time.")
<div class="editor">
    @template.parts.panel(title = "The quickest: as a file in a folder", content = @`
        <form class="card-body" method="post" action="${Link.to("setup", "start", "deliver", page.topic()).url()}">
            @template.parts.errors(page.form())
            <div class="columns">
                @template.parts.field(form = page.form(), name = "name", label = "Who gets it", help = "This names the subscription and its folder.")
                @template.parts.select(form = page.form(), name = "format", label = "Format", choices = DataFiles.FORMATS)
            </div>
            <button class="btn btn-primary">Deliver it</button>
        </form>
    `)
    @if(!page.connections().isEmpty())
        <h2 class="family">Or through a connection that you have</h2>
        <div class="actions mb-4">
            @for(String connection : page.connections())
                <a class="btn btn-default" href="${Kind.SUBSCRIPTIONS.newOne().with("topic", page.topic()).with("connection", connection).url()}">@template.parts.icon("plug") ${connection}</a>
            @endfor
        </div>
    @endif
    <h2 class="family">Or connect to something new</h2>
    @template.setup.typeTiles(page.topic())
</div>
