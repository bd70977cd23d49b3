@import io.crossdock.web.console.Pages
@param Pages.OneEvent page
!{var event = page.event();}
@template.layout(title = "Event " + event.id(), caller = page.caller(), content = @`
  <h1 class="h3 mb-3">${Pages.words(event.type())} ${event.id()} @template.status(status = event.status(), name = event.statusName())</h1>
  <div class="card card-body mb-4">
    <dl class="row mb-0">
      @if(event.name() != null)
        <dt class="col-sm-2">Job</dt><dd class="col-sm-10">${event.name()}</dd>
      @else
        <dt class="col-sm-2">Topic</dt>
        <dd class="col-sm-10">${event.topic()}${event.position() == null ? "" : ", position " + event.position()}</dd>
      @endif
      @if(event.publication() != null)
        <dt class="col-sm-2">Publication</dt><dd class="col-sm-10">${event.publication()}</dd>
      @endif
      @if(event.subscription() != null)
        <dt class="col-sm-2">Subscription</dt><dd class="col-sm-10">${event.subscription()}</dd>
      @endif
      @if(event.parentId() != null)
        <dt class="col-sm-2">Parent</dt><dd class="col-sm-10"><a href="/console/events/${event.parentId()}">Event ${event.parentId()}</a></dd>
      @endif
      @if(event.consumption() != null)
        <dt class="col-sm-2">Consumption</dt><dd class="col-sm-10">${Pages.words(event.consumption())}</dd>
      @endif
      <dt class="col-sm-2">Records</dt>
      <dd class="col-sm-10" id="counts">
        @for(var count : page.counts())
          <span class="me-3 text-nowrap">${count.getValue().asText()} <span class="text-body-secondary">${count.getKey()}</span></span>
        @endfor
      </dd>
      @if(!event.ignoredColumns().isEmpty())
        <dt class="col-sm-2">Ignored columns</dt><dd class="col-sm-10 text-break" id="ignored">${String.join(", ", event.ignoredColumns())}</dd>
      @endif
      @if(!event.attributes().isEmpty())
        <dt class="col-sm-2">Attributes</dt><dd class="col-sm-10"><code>${event.attributes().toString()}</code></dd>
      @endif
    </dl>
  </div>
  @if(!page.children().isEmpty())
    <h2 class="h5">Children</h2>
    @template.eventTable(id = "children", events = page.children())
  @endif
  <h2 class="h5">History</h2>
  <div class="card table-responsive">
    <table class="table align-middle mb-0" id="history">
      <thead><tr><th>When</th><th>Status</th><th>By</th><th>Message</th></tr></thead>
      <tbody>
      @for(var entry : event.history())
        <tr>
          <td class="text-nowrap text-body-secondary">${Pages.time(entry.at())}</td>
          <td>@template.status(status = entry.status(), name = entry.statusName())</td>
          <td>${entry.by()}</td>
          <td class="text-break">${entry.message()}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
`)
