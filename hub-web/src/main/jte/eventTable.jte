@import io.crossdock.operations.EventView
@import io.crossdock.web.console.Pages
@import java.util.List
@param String id
@param List<EventView> events
<div class="card table-responsive mb-4">
  <table class="table table-hover align-middle mb-0" id="${id}">
    <thead>
    <tr><th>Event</th><th>Type</th><th>Status</th><th>Topic</th><th>Publication</th><th>Subscription</th><th>Job</th><th>Updated</th></tr>
    </thead>
    <tbody>
    @for(EventView event : events)
      <tr>
        <td><a href="/console/events/${event.id()}">${event.id()}</a></td>
        <td>${Pages.words(event.type())}</td>
        <td>@template.status(status = event.status(), name = event.statusName())</td>
        <td>${event.topic()}</td>
        <td>${event.publication()}</td>
        <td>${event.subscription()}</td>
        <td>${event.name()}</td>
        <td class="text-nowrap text-body-secondary">${Pages.time(event.updatedAt())}</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>
