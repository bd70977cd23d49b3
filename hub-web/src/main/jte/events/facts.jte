@import io.crossdock.accounts.Permission
@import io.crossdock.events.Purpose
@import io.crossdock.operations.EventView
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.events.*
@param EventPages.One page
!{EventView event = page.event(); boolean linked = page.caller().may(Permission.INSPECT);}
@template.parts.panel(title = "Details", id = "details", content = @`
  <dl class="card-body facts">
    @template.events.definition("Topic", "topics", event.topic(), linked)
    @template.events.definition("Publication", "publications", event.publication(), linked)
    @template.events.definition("Subscription", "subscriptions", event.subscription(), linked)
    @if(event.purpose() != null && event.purpose() != Purpose.PUBLICATION)
      <dt>Purpose</dt><dd>${event.purpose() == Purpose.OWED ? "Owed records" : Words.of(event.purpose())}</dd>
    @endif
    @if(event.position() != null)<dt>Position</dt><dd>${Words.number(event.position())}</dd>@endif
    <dt>Started</dt><dd>@template.parts.time(event.createdAt())</dd>
    @if(!EventWords.took(event).isEmpty())<dt>Took</dt><dd>${EventWords.took(event)}</dd>@endif
    @if(event.attempt() > 0)<dt>Attempts</dt><dd>${event.attempt()}</dd>@endif
    @if(event.deadline() != null)<dt>Times out</dt><dd>@template.parts.time(event.deadline())</dd>@endif
    @if(event.purged())<dt>Data</dt><dd>Past its retention</dd>@endif
    @if(!event.ignoredColumns().isEmpty())<dt>Ignored columns</dt><dd id="ignored">${String.join(", ", event.ignoredColumns())}</dd>@endif
    @for(var attribute : event.attributes().properties())
      <dt>${attribute.getKey()}</dt><dd class="value">${attribute.getValue().isTextual() ? attribute.getValue().asText() : attribute.getValue().toString()}</dd>
    @endfor
  </dl>
`)
