@import io.crossdock.operations.EventView
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.events.EventWords
@param EventView event
<span class="text-body-secondary me-1">@template.parts.icon(EventWords.icon(event.type()))</span>
<a href="${Link.to("events", event.id()).url()}">${EventWords.title(event)}</a>
