@import io.crossdock.accounts.SingleSignOn
@import io.crossdock.web.console.Form
@param Form form
<div class="login">
  <div class="brand justify-content-center mb-4"><img src="/assets/logo.svg" alt="" width="30" height="30">Crossdock</div>
  <form class="card card-body p-4" method="post" action="/console/login">
    <h1 class="h4 mb-3">Log in</h1>
    @template.parts.errors(form)
    <input type="hidden" name="next" value="${form.value("next")}">
    @template.parts.field(form = form, name = "account", label = "Account", required = true, autocomplete = "organization")
    @template.parts.field(form = form, name = "user", label = "User name", required = true, autocomplete = "username")
    @template.parts.field(form = form, name = "password", label = "Password", type = "password", required = true, autocomplete = "current-password")
    <button class="btn btn-primary mt-1">Log in</button>
    @if(SingleSignOn.isOffered())
      <button type="button" class="btn btn-default mt-2" hx-post="/console/login/provider" hx-params="account,next" hx-swap="none">Log in with single sign-on</button>
    @endif
  </form>
  <p class="text-body-secondary small text-center mt-3">A new hub prints the password of <code>admin</code> when it starts. If you forgot yours, an admin of your account can set another.</p>
</div>
