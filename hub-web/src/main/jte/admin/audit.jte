@import io.crossdock.accounts.Audit
@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.AuditPages
@import java.util.stream.Stream
@param AuditPages.Listing page
@template.admin.head(page.caller(), "Audit log")
<form class="filters" action="/console/admin/audit" aria-label="Filters">
  @template.parts.field(form = page.form(), name = "by", label = "User or key")
  @template.parts.select(form = page.form(), name = "kind", label = "Kind", none = "Any", choices = Stream.of(Audit.Kind.values()).map(kind -> new Choice(kind.name(), AuditPages.words(kind))).toList())
  @template.parts.field(form = page.form(), name = "subject", label = "Subject")
  <button class="btn btn-default">Filter</button>
  @if(!page.here().query().isEmpty())<a class="btn btn-link px-1" href="/console/admin/audit">Clear</a>@endif
</form>
<div class="card">
  @if(page.entries().items().isEmpty())
    @template.parts.empty(icon = "journal-text", title = "No entries", text = "Every change is noted here, whether it came from the console, REST or a job.")
  @else
    @template.parts.table(label = "Audit log", id = "audit", content = @`
      <thead><tr><th>When</th><th>Who</th><th>Did</th><th>Kind</th><th>Subject</th><th>Detail</th></tr></thead>
      <tbody>
        @for(Audit.Entry entry : page.entries().items())
          <tr>
            <td>@template.parts.time(entry.at())</td>
            <td class="text-nowrap"><a href="${Link.to("admin", "audit").with("by", entry.by()).url()}">${entry.by()}</a></td>
            <td class="text-nowrap">${entry.action()}</td>
            <td class="text-nowrap">${AuditPages.words(entry.kind())}</td>
            <td class="text-nowrap"><a href="${Link.to("admin", "audit").with("subject", entry.subject()).url()}">${entry.subject()}</a></td>
            <td class="text-body-secondary">${Words.excerpt(entry.detail())}</td>
          </tr>
        @endfor
      </tbody>
    `)
  @endif
  @template.parts.pager(page.here(), page.entries().next())
</div>
