@import io.crossdock.accounts.Permission
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.setup.*
@param FlowPages.TopicPage page
!{String name = page.topic().name(); boolean editable = page.caller().may(Permission.ADMINISTER);}
@template.setup.assets()
@template.parts.heading(title = name, lead = page.topic().description(), trail = Kind.TOPICS.trail(), actions = @`
    <a class="btn btn-default" href="${Link.to("events").with("topic", name).url()}">Events</a>
    <a class="btn btn-default" href="${page.topic().link().below("edit").url()}">${editable ? "Edit" : "Settings"}</a>
`)
<div class="card card-body"><dl class="facts">@template.setup.facts(page.topic())</dl></div>
@template.parts.later(page.topic().link().below("sample"))
@template.parts.panel(title = "Publications", actions = @`
    @if(editable)<a class="btn btn-sm btn-default" href="${Kind.PUBLICATIONS.newOne().with("topic", name).url()}">New publication</a>@endif
`, content = @`
    @if(page.publications().isEmpty())@template.parts.empty(Kind.PUBLICATIONS.icon(), "Nothing publishes to this topic yet")
    @else @template.setup.summaries("Publications", page.publications())
    @endif
`)
@template.parts.panel(title = "Subscriptions", actions = @`
    @if(editable)<a class="btn btn-sm btn-default" href="${Link.to("setup", "start", "deliver", name).url()}">New subscription</a>@endif
`, content = @`
    @if(page.subscriptions().isEmpty())@template.parts.empty(Kind.SUBSCRIPTIONS.icon(), "Nobody gets this topic yet")
    @else @template.setup.summaries("Subscriptions", page.subscriptions())
    @endif
`)
