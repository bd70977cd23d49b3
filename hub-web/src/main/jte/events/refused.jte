@import io.crossdock.operations.EventActions
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.events.EventListPages
@param EventListPages.Refused page
@template.parts.heading(title = "Some events were refused", lead = page.summary(), actions = @`<a class="btn btn-default" href="${page.back()}">Back to the list</a>`)
<div class="card">
  @template.parts.table(label = "Refused events", content = @`
    <thead><tr><th>Event</th><th>Why</th></tr></thead>
    <tbody>
      @for(EventActions.Result result : page.results())
        <tr><td><a href="${Link.to("events", result.id()).url()}">${result.id()}</a></td><td>${result.error()}</td></tr>
      @endfor
    </tbody>
  `)
</div>
