@import io.crossdock.web.console.Pages
@param Pages.Problem page
@template.layout(title = page.failure().title(), caller = page.caller(), content = @`
  <h1 class="h3">${page.failure().title()}</h1>
  <p>${page.failure().detail()}</p>
  <a href="/console/events">Back to the events</a>
`)
