@import io.crossdock.accounts.Permission
@import io.crossdock.operations.EventView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.events.*
@param EventListPages.Listing page
!{boolean operates = page.caller().may(Permission.OPERATE); Form form = page.form();}
@template.parts.heading(title = "Events", lead = "Every publication, delivery and job run, newest first. The list keeps itself up to date.", actions = @`
  <form class="d-flex gap-2" action="/console/events">
    <input class="form-control" name="id" size="12" inputmode="numeric" placeholder="Event number" aria-label="Event number" required>
    <button class="btn btn-default">Open</button>
  </form>
`)
<form class="filters" action="/console/events" aria-label="Filters">
  @template.parts.select(form = form, name = "status", label = "Status", choices = page.statuses(), none = "Any")
  @template.parts.select(form = form, name = "type", label = "Type", choices = page.types(), none = "Any")
  @template.parts.select(form = form, name = "topic", label = "Topic", choices = Choice.of(page.names().topics()), none = "Any")
  @template.parts.select(form = form, name = "publication", label = "Publication", choices = Choice.of(page.names().publications()), none = "Any")
  @template.parts.select(form = form, name = "subscription", label = "Subscription", choices = Choice.of(page.names().subscriptions()), none = "Any")
  <button class="btn btn-default">Filter</button>
  @if(page.isFiltered())<a class="btn btn-link px-1" href="/console/events">Clear</a>@endif
</form>
@template.parts.live(id = "list", from = page.here(), seconds = 2, content = @`
  <form class="card" method="post" action="/console/events/actions">
    @if(page.events().items().isEmpty())
      @if(page.isFiltered())
        @template.parts.empty(icon = "funnel", title = "No event matches", text = "Clear a filter to see more. A new event that matches appears by itself.")
      @else
        @template.parts.empty(icon = "activity", title = "No events yet", text = "The first publication appears here the moment that it starts.", actions = @`
          @if(page.caller().may(Permission.ADMINISTER))<a class="btn btn-primary" href="/console/setup/start">Start with a file</a>@endif
        `)
      @endif
    @else
      @if(operates)
        <div class="card-header justify-content-start gap-2">
          <span class="text-body-secondary small me-1">With the ticked events</span>
          <button class="btn btn-sm btn-default" name="action" value="REPROCESS" data-needs-rows data-reason disabled data-confirm="Each ticked delivery ({n}) is delivered again, as a new event.">Reprocess</button>
          <button class="btn btn-sm btn-default" name="action" value="APPROVE" data-needs-rows data-reason disabled data-confirm="Each ticked delivery ({n}) goes ahead, with the removals that it was held for.">Approve</button>
          <button class="btn btn-sm btn-risky" name="action" value="DISCARD" data-needs-rows data-reason disabled data-confirm="Each ticked event ({n}) is given up. Subscribers go on without its records.">Discard</button>
        </div>
      @endif
      @template.parts.table(label = "Events", id = "events", content = @`
        <thead><tr>
          @if(operates)<th class="tick-column"><input class="form-check-input" type="checkbox" data-all-rows aria-label="Tick all events"></th>@endif
          <th>Event</th><th>Status</th><th>Topic</th><th>Records</th><th>Started</th><th class="number">Took</th><th class="number">Number</th>
        </tr></thead>
        <tbody>
          @for(EventView event : page.events().items())
            <tr>
              @if(operates)<td><input class="form-check-input" type="checkbox" name="id" value="${event.id()}" data-row aria-label="Tick event ${event.id()}"></td>@endif
              <td class="text-nowrap">@template.events.link(event)</td>
              <td>@template.parts.status(event.status(), event.statusName())</td>
              <td class="text-nowrap">${event.topic()}</td>
              <td>@template.events.brief(event)</td>
              <td>@template.parts.time(event.createdAt())</td>
              <td class="number">${EventWords.took(event)}</td>
              <td class="number text-body-secondary">${event.id()}</td>
            </tr>
          @endfor
        </tbody>
      `)
    @endif
    @template.parts.pager(page.here(), page.events().next())
  </form>
`)
