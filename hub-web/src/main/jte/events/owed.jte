@import io.crossdock.accounts.Permission
@import io.crossdock.delivery.PlanActions
@import io.crossdock.delivery.ledger.Debt
@import io.crossdock.web.console.*
@import io.crossdock.web.console.events.OwedPages
@import java.util.List
@param OwedPages.Owed page
<link rel="stylesheet" href="/assets/events.css">
@template.parts.heading(title = "Owed to " + page.subscription(), lead = "The hub keeps trying these records until they are delivered, replaced by a newer version or given up.", trail = List.of(new Tab("Events", Link.to("events")), new Tab(page.subscription(), Link.to("events").with("subscription", page.subscription()))), actions = @`
  @if(page.caller().may(Permission.OPERATE) && !page.records().items().isEmpty())
    <form method="post" action="${page.here().below("discard").url()}">
      <button class="btn btn-risky" data-reason data-confirm="The hub stops trying all failed records of this subscription. Each goes again only when it is next published.">Give up the failed records</button>
    </form>
  @endif
`)
<div class="card">
  @if(page.records().items().isEmpty())
    @template.parts.empty(icon = "check2-all", title = "Nothing is owed", text = "No record has failed or waits for another.")
  @else
    @template.parts.table(label = "Owed records", content = @`
      <thead><tr><th>Key</th><th>State</th><th>Why</th><th>Plan</th></tr></thead>
      <tbody>
        @for(PlanActions.Owed owed : page.records().items())
          <tr>
            <td><div class="cell">${String.join(", ", owed.key())}</div></td>
            <td>@template.parts.badge(tone = owed.kind() == Debt.Kind.FAILED ? Tone.BAD : Tone.WARNING, text = OwedPages.words(owed.kind()))</td>
            <td><div class="cell">${owed.reason()}</div></td>
            <td>${owed.plan()}</td>
          </tr>
        @endfor
      </tbody>
    `)
  @endif
  @template.parts.pager(page.here(), page.records().next())
</div>
