@import io.crossdock.events.Status
@import io.crossdock.web.console.Pages
@param Pages.EventList page
@template.layout(title = "Events", caller = page.caller(), content = @`
  <h1 class="h3 mb-3">Events</h1>
  <form class="row g-2 align-items-end mb-3" action="/console/events">
    <label class="col-sm">Topic <input class="form-control" name="topic" value="${page.filter().topic()}"></label>
    <label class="col-sm">Subscription <input class="form-control" name="subscription" value="${page.filter().subscription()}"></label>
    <label class="col-sm">Status
      <select class="form-select" name="status">
        <option value="">Any</option>
        @for(Status status : Status.values())
          <option value="${status.name()}" selected="${page.filter().status().contains(status.name())}">${Pages.words(status)}</option>
        @endfor
      </select>
    </label>
    <div class="col-auto"><button class="btn btn-primary" id="filter">Filter</button></div>
  </form>
  @if(page.events().items().isEmpty())
    <p class="card card-body text-body-secondary">${page.isFiltered() ? "No event matches." : "Nothing has been published yet."}</p>
  @else
    @template.eventTable(id = "events", events = page.events().items())
  @endif
  @if(page.events().next() != null)
    <a class="btn btn-outline-secondary" href="${page.olderLink()}">Older</a>
  @endif
`)
