@import io.crossdock.events.Status
@import io.crossdock.web.console.Pages
@param Status status
@param String name
<span class="badge text-bg-${Pages.colour(status)}">${name == null ? Pages.words(status) : name}</span>
