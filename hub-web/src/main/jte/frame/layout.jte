@import io.crossdock.web.console.Frame
@param Frame frame
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="htmx-config" content='{"allowEval": false, "allowScriptTags": false, "includeIndicatorStyles": false, "historyCacheSize": 0, "refreshOnHistoryMiss": true, "attributesToSettle": []}'>
  <title>${frame.title()} · Crossdock</title>
  <link rel="icon" href="/assets/logo.svg">
  <link rel="stylesheet" href="/webjars/bootstrap/5.3.8/css/bootstrap.min.css">
  <link rel="stylesheet" href="/webjars/bootstrap-icons/1.13.1/font/bootstrap-icons.min.css">
  <link rel="stylesheet" href="/assets/console.css">
  <script src="/assets/theme.js"></script>
  <script src="/webjars/bootstrap/5.3.8/js/bootstrap.bundle.min.js" defer></script>
  <script src="/webjars/htmx.org/2.0.10/dist/htmx.min.js" defer></script>
  <script src="/assets/console.js" defer></script>
</head>
<body class="${frame.caller() == null ? "outside" : "inside"}">
<div id="loading" hidden></div>
@if(frame.caller() != null)
  @template.frame.navigation(frame.caller(), frame.section())
@endif
<main id="main" tabindex="-1">
  @if(frame.flash() != null)
    <div class="notice tone-good" id="flash" role="status">@template.parts.icon("check-circle-fill")<div>${frame.flash()}</div></div>
  @endif
  ${frame.content()}
</main>
<div class="notice tone-bad shadow" id="trouble" role="alert" hidden></div>
<dialog id="confirm" aria-labelledby="confirm-title" aria-describedby="confirm-text">
  <form method="dialog">
    <h2 class="h5" id="confirm-title">Are you sure?</h2>
    <p id="confirm-text"></p>
    <div class="field" id="confirm-why">
      <label class="form-label" for="confirm-reason">Reason, for the history (optional)</label>
      <input class="form-control" id="confirm-reason" autocomplete="off">
    </div>
    <div class="actions flex-row-reverse">
      <button class="btn btn-danger" value="yes" id="confirm-yes">Go on</button>
      <button class="btn btn-default" value="no" autofocus>Go back</button>
    </div>
  </form>
</dialog>
</body>
</html>
