@import io.crossdock.events.EventType
@import io.crossdock.events.Status
@import io.crossdock.operations.EventActions.Action
@import io.crossdock.operations.EventView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.events.*
@import java.util.List
@param EventPages.One page
@param String tab
!{EventView event = page.event(); Link to = page.link().below("actions"); boolean partly = event.status() == Status.COMPLETE_WITH_ERRORS && EventWords.failedRecords(event) > 0;}
<link rel="stylesheet" href="/assets/events.css">
@template.parts.heading(title = EventWords.title(event), trail = List.of(new Tab("Events", Link.to("events")), new Tab(event.id(), page.link())), badge = @`
  <span id="status">@template.parts.status(event.status(), event.statusName())</span>
`, actions = @`
  @if(event.type() == EventType.EXECUTION)<a class="btn btn-primary" href="${Link.to("jobs", "runs", event.id()).url()}">See its tasks and report</a>@endif
  @if(page.can(Action.APPROVE))@template.events.action(to, Action.APPROVE, event, "Approve", "btn-primary")@endif
  @if(page.can(Action.RUN))@template.events.action(to, Action.RUN, event, "Run now", "btn-default")@endif
  @if(page.can(Action.REPROCESS))
    @if(partly)
      <form method="post" action="${to.with("action", Action.REPROCESS).with("failedOnly", true).url()}">
        <button class="btn btn-primary" data-reason data-confirm="Every record that this subscriber is owed is tried again now, as a new event. The others are left alone.">Retry failed records</button>
      </form>
    @endif
    @template.events.action(to = to, action = Action.REPROCESS, event = event, label = "Reprocess", css = event.status() == Status.ERROR ? "btn-primary" : "btn-default")
  @endif
  @if(page.can(Action.DISCARD))@template.events.action(to, Action.DISCARD, event, "Discard", "btn-risky")@endif
  @if(!page.story().statuses().isEmpty())
    <div class="dropdown">
      <button class="btn btn-default dropdown-toggle" type="button" data-bs-toggle="dropdown" aria-expanded="false">Set status</button>
      <form class="dropdown-menu dropdown-menu-end shadow-sm" method="post" action="${to.with("action", Action.STATUS).url()}">
        @for(String status : page.story().statuses())
          <button class="dropdown-item" name="status" value="${status}" data-reason data-confirm="${EventWords.consequence(Action.STATUS, event.type())}">Set to ${Status.named(status).map(Words::of).orElse(status)}</button>
        @endfor
      </form>
    </div>
  @endif
`)
@if(page.hasRecords())@template.parts.tabs(page.tabs(), tab, "Parts of this event")@endif
