@import io.crossdock.accounts.Permission
@import io.crossdock.messaging.DeadLetters
@import io.crossdock.web.console.*
@import io.crossdock.web.console.overview.*
@param AlertPages.Letters page
@template.parts.heading(title = "Overview")
@template.parts.tabs(OverviewPages.TABS, "Dead letters")
@template.parts.live(id = "letters", from = page.here(), seconds = 5, content = @`
  @template.parts.panel(title = "Messages that the hub could not use", content = @`
    @for(DeadLetters.DeadLetter letter : page.letters().items())
      !{Link link = Link.to("overview", "dead-letters", letter.id());}
      <article class="entry">
        <div>
          <h3 class="value">${letter.reason()}</h3>
          <div class="meta mb-2">
            <span>@template.parts.time(letter.at())</span><span>from ${letter.sender()}</span><span>on ${letter.queue()}</span><span>code ${letter.code()}</span>
          </div>
          <pre>${letter.content()}</pre>
        </div>
        <div class="actions">
          <a class="btn btn-sm btn-default" href="${link.below("body").url()}">Download</a>
          @if(page.caller().may(Permission.OPERATE))
            @template.parts.action(to = link.below("remove"), label = "Remove", css = "btn-sm btn-risky", consequence = "The message is deleted for good. The hub has not acted on it, so its sender may have to send it again.")
          @endif
        </div>
      </article>
    @else
      @template.parts.empty(icon = "envelope-check", title = "No dead letters", text = "A message that the hub cannot understand or carry out is kept here, with the reason.")
    @endfor
    @template.parts.pager(page.here(), page.letters().next())
  `)
`)
