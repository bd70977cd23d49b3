@import io.crossdock.accounts.Role
@import io.crossdock.web.console.*
@import java.util.List
@param Form form
@param List<String> applications
<div class="grant">
  @template.parts.select(form = form, name = "role", label = "Role", choices = Choice.of(Role.values()), help = "Admins set things up, operators run them, viewers only look.")
  <div class="for-application">
    @template.parts.field(form = form, name = "application", label = "Application", list = "applications", help = "Only its publications and subscriptions can be seen and used.")
    <datalist id="applications">@for(String application : applications)<option value="${application}"></option>@endfor</datalist>
  </div>
</div>
