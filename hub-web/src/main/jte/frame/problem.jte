@import io.crossdock.web.Failure
@import io.crossdock.web.console.Words
@param Failure failure
<div class="empty">
  @template.parts.icon(name = failure.status() == 404 ? "signpost-split" : failure.status() == 403 ? "lock" : "exclamation-triangle")
  <h1 class="h4">
    @if(failure.status() == 404)Not found
    @elseif(failure.status() == 403)Not allowed
    @elseif(failure.status() < 500)That did not work
    @else Something went wrong
    @endif
  </h1>
  <p>${Words.sentence(failure.detail())}</p>
  <div class="actions">
    <button class="btn btn-default" type="button" data-back>Go back</button>
    <a class="btn btn-default" href="/console">First page</a>
  </div>
</div>
