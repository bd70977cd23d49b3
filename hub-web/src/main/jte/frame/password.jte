@import io.crossdock.web.console.Form
@param Form form
@template.parts.heading(title = "Your password", lead = "Changing it logs you out everywhere else.")
<form class="card card-body narrow" method="post" action="/console/password">
  @template.parts.errors(form)
  @template.parts.field(form = form, name = "current", label = "Current password", type = "password", required = true, autocomplete = "current-password")
  @template.parts.field(form = form, name = "password", label = "New password", type = "password", required = true, autocomplete = "new-password", help = "At least 12 characters. A few unrelated words work well.")
  @template.parts.field(form = form, name = "repeated", label = "New password again", type = "password", required = true, autocomplete = "new-password")
  <div class="actions"><button class="btn btn-primary">Change password</button></div>
</form>
