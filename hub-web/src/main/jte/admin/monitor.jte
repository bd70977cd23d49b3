@import io.crossdock.events.Status
@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.*
@import java.util.List
@import java.util.stream.Stream
@param MonitorPages.Editor page
!{Form form = page.form(); boolean isNew = page.name() == null; Link link = isNew ? Link.to("admin", "new-monitor") : Link.to("admin", "monitors", page.name());}
<link rel="stylesheet" href="/assets/admin.css">
@template.parts.heading(title = isNew ? "New rule" : page.name(), trail = List.of(new Tab("Monitoring rules", Link.to("admin", "monitors"))), actions = @`
  @if(!isNew)@template.parts.action(to = link.below("remove"), label = "Remove rule", css = "btn-risky", consequence = "The hub stops watching for this, and tells nobody of it any more.")@endif
`)
<form class="card card-body narrow monitor" method="post" action="${link.url()}">
  @template.parts.errors(form)
  @if(isNew)@template.parts.field(form = form, name = "name", label = "Name", required = true)@endif
  @template.parts.field(form = form, name = "description", label = "Description")
  @template.parts.select(form = form, name = "scope", label = "Watch", choices = MonitorForm.scopes(page.names()), none = "The whole account")
  @template.parts.select(form = form, name = "trigger", label = "When", choices = MonitorForm.TRIGGERS)
  <fieldset class="field" data-trigger="status">
    <legend class="form-label">Statuses</legend>
    <div class="ticks">
      @for(Choice status : Stream.concat(Choice.of(Status.values()).stream(), Choice.of(page.names().statuses()).stream()).toList())
        <label><input class="form-check-input me-1" type="checkbox" name="status" value="${status.value()}" checked="${form.values("status").stream().anyMatch(status.value()::equalsIgnoreCase)}"> ${status.label()}</label>
      @endfor
    </div>
    @if(form.error("status") != null)<div class="field-error">${form.error("status")}</div>@endif
  </fieldset>
  <div data-trigger="expect">
    @template.parts.field(form = form, name = "expect.within", label = "Expected within", placeholder = "2h", help = "Of the last publication or, with a schedule, before each of its times.")
    @template.parts.field(form = form, name = "expect.by.cron", label = "Expected by", placeholder = "0 6 * * *", css = "font-monospace", help = "A cron schedule. This example is every day at 06:00.")
    @template.parts.field(form = form, name = "expect.by.zone", label = "Time zone", placeholder = "UTC")
  </div>
  <div data-trigger="backlogAge">
    @template.parts.field(form = form, name = "backlogAge", label = "Longest wait", placeholder = "15m", help = "Such as 30s, 15m, 2h or 1d.")
  </div>
  <h2 class="h6 border-top pt-3 mb-3">Then raise an alert, and</h2>
  @template.parts.field(form = form, name = "email", label = "Mail it to", help = "Addresses, with commas between them.")
  @template.parts.select(form = form, name = "webhook", label = "Post it to", choices = Choice.of(page.names().webServices()), none = "No web service")
  @template.parts.check(form = form, name = "pause", label = "Pause the subscriptions concerned", help = "They stay paused until an operator resumes them.")
  <div class="actions"><button class="btn btn-primary">Save rule</button></div>
</form>
