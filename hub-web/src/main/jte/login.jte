@import io.crossdock.web.console.Pages
@param Pages.Login page
@template.layout(title = "Log in", caller = null, content = @`
  <form class="card card-body col-md-6 col-lg-4 mx-auto" method="post" action="/console/login">
    <h1 class="h4 mb-3">Log in</h1>
    <label class="form-label" for="key">API key</label>
    <input class="form-control ${page.error() == null ? "" : "is-invalid"}" id="key" name="key" type="password"
           autocomplete="current-password" aria-describedby="help" required autofocus>
    <div class="invalid-feedback" role="alert">${page.error()}</div>
    <div class="form-text mb-3" id="help">The first one is in the hub's data folder, as <code>secrets/admin-key</code>.</div>
    <button class="btn btn-primary">Log in</button>
  </form>
`)
