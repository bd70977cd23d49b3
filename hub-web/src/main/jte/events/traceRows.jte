@import io.crossdock.accounts.Permission
@import io.crossdock.delivery.traces.Trace
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.events.*
@param RecordPages.TraceRows page
@if(page.traces().items().isEmpty())
  @template.parts.empty(icon = "signpost", title = "No traces", text = "No record of this delivery matches, or none has been sent yet.")
@else
  @template.parts.table(label = "Traces", content = @`
    <thead><tr><th>Key</th><th>Outcome</th><th>Why</th><th>Plan</th><th>Id in the target</th><th class="number">Line</th></tr></thead>
    <tbody>
      @for(Trace trace : page.traces().items())
        !{String key = String.join(", ", trace.key());}
        <tr>
          <td><div class="cell">@if(!key.isBlank() && page.caller().may(Permission.INSPECT))<a href="${page.find(trace).url()}">${key}</a>@else${key}@endif</div></td>
          <td>@template.parts.badge(EventWords.tone(trace.outcome()), Words.of(trace.outcome()))</td>
          <td><div class="cell">${trace.reason()}</div></td>
          <td>${trace.plan()}</td>
          <td><div class="cell">${trace.counterpart()}</div></td>
          <td class="number">${trace.line() == 0 ? "" : Words.number(trace.line())}</td>
        </tr>
      @endfor
    </tbody>
  `)
@endif
@template.parts.pager(page.here(), page.traces().next())
