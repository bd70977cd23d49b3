@import io.crossdock.accounts.Permission
@import io.crossdock.monitoring.Alert
@import io.crossdock.web.console.*
@import io.crossdock.web.console.overview.*
@param AlertPages.AlertList page
@template.parts.heading(title = "Overview")
@template.parts.tabs(OverviewPages.TABS, "Alerts")
@template.parts.live(id = "alerts", from = page.here(), seconds = 5, content = @`
  @template.parts.panel(title = Words.of(page.state()) + " alerts", actions = @`
    <nav class="switch" aria-label="State">
      @for(Alert.State state : Alert.State.values())
        <a href="${Link.to("overview", "alerts").with("state", state).url()}" aria-current="${state == page.state() ? "true" : null}">${Words.of(state)}</a>
      @endfor
    </nav>
  `, content = @`
    @for(Alert alert : page.alerts().items())
      <article class="entry">
        <div>
          <h3>${AlertPages.title(alert)}</h3>
          <p class="value">${alert.message()}</p>
          <div class="meta">
            <span>${String.join(", ", alert.subjects().stream().limit(5).toList())}@if(alert.subjectCount() > 5) and ${Words.number(alert.subjectCount() - 5)} more@endif</span>
            <span>${Words.count(alert.count(), "time")}, last @template.parts.time(alert.lastAt())</span>
            @if(alert.closedBy() != null)<span>closed by ${alert.closedBy()}, @template.parts.time(alert.closedAt())</span>@endif
          </div>
          @for(Alert.Action action : alert.actions())
            <div class="meta">${Words.of(action.type())} to ${action.to()}: ${Words.of(action.state())}@if(action.lastError() != null) (${action.lastError()})@endif</div>
          @endfor
        </div>
        <div class="actions">
          @if(alert.eventId() != null)<a class="btn btn-sm btn-default" href="${Link.to("events", alert.eventId()).url()}">Event ${alert.eventId()}</a>@endif
          @if(alert.state() == Alert.State.OPEN && page.caller().may(Permission.OPERATE))
            @template.parts.action(to = Link.to("overview", "alerts", alert.id(), "acknowledge"), label = "Acknowledge", css = "btn-sm btn-default")
          @endif
        </div>
      </article>
    @else
      @template.parts.empty(icon = "bell", title = "No alerts", text = "The hub raises one when something fails, is held or is blocked. Monitoring rules add your own, and say who is told.")
    @endfor
    @template.parts.pager(page.here(), page.alerts().next())
  `)
`)
