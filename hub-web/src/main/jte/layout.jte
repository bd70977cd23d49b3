@import gg.jte.Content
@import io.crossdock.accounts.Caller
@import io.crossdock.accounts.Permission
@param String title
@param Caller caller
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Crossdock</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/webjars/bootstrap/5.3.8/css/bootstrap.min.css">
</head>
<body class="bg-body-tertiary">
<nav class="navbar bg-body border-bottom mb-4">
  <div class="container gap-3 justify-content-start">
    <a class="navbar-brand fw-semibold" href="/console/events">Crossdock</a>
    @if(caller != null)
      <a class="nav-link" href="/console/events">Events</a>
      @if(caller.may(Permission.INSPECT))
        <a class="nav-link" href="/console/dead-letters">Dead letters</a>
      @endif
      <form class="ms-auto d-flex align-items-center gap-3" method="post" action="/console/logout">
        <span class="text-body-secondary">${caller.name()} at ${caller.account()}</span>
        <button class="btn btn-sm btn-outline-secondary">Log out</button>
      </form>
    @endif
  </div>
</nav>
<main class="container pb-5">${content}</main>
</body>
</html>
