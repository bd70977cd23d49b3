@import io.crossdock.web.console.Pages
@param Pages.DeadLetterList page
@template.layout(title = "Dead letters", caller = page.caller(), content = @`
  <h1 class="h3 mb-3">Dead letters</h1>
  @if(page.letters().items().isEmpty())
    <p class="card card-body text-body-secondary">The hub could use every message that it was sent.</p>
  @endif
  @for(var letter : page.letters().items())
    <section class="card card-body mb-3">
      <h2 class="h6 text-break">${letter.reason()}</h2>
      <p class="text-body-secondary mb-2">Code ${letter.code()}, from ${letter.sender()} on ${letter.queue()}, ${Pages.time(letter.at())}</p>
      <pre class="mb-0">${letter.content()}</pre>
    </section>
  @endfor
  @if(page.letters().next() != null)
    <a class="btn btn-outline-secondary" href="/console/dead-letters?cursor=${page.letters().next()}">Older</a>
  @endif
`)
