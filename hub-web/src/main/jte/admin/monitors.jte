@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.*
@param MonitorPages.Listing page
@template.admin.head(page.caller(), "Monitoring rules")
@template.parts.panel(title = "What to watch, and whom to tell", actions = @`<a class="btn btn-sm btn-primary" href="/console/admin/new-monitor">New rule</a>`, content = @`
  @if(page.monitors().isEmpty())
    @template.parts.empty(icon = "bell", title = "No rules yet", text = "Errors, holds and blocks raise alerts anyway. A rule mails them to somebody, or watches for late publications and backlogs.")
  @else
    @template.parts.table(label = "Monitoring rules", id = "monitors", content = @`
      <thead><tr><th>Rule</th><th>Watches</th><th>When</th><th>Then</th></tr></thead>
      <tbody>
        @for(Form monitor : page.monitors())
          <tr>
            <td><a href="${Link.to("admin", "monitors", monitor.value("name")).url()}">${monitor.value("name")}</a><div class="meta">${monitor.value("description")}</div></td>
            <td>${MonitorForm.watches(monitor)}</td>
            <td>${MonitorForm.when(monitor)}</td>
            <td>${MonitorForm.then(monitor)}</td>
          </tr>
        @endfor
      </tbody>
    `)
  @endif
`)
