@import io.crossdock.events.*
@import io.crossdock.operations.EventStories
@import io.crossdock.operations.EventView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.events.*
@param EventPages.One page
!{EventView event = page.event(); EventStories.Progress progress = page.story().progress(); Tone tone = Tone.of(event.status());}
@template.parts.live(id = "event", from = page.link(), seconds = page.pace(), content = @`
  @template.events.head(page, "Summary")
  @if(tone != Tone.GOOD && EventWords.lastMessage(event) != null)
    @template.parts.notice(tone = tone, content = @`<span class="value" id="why">${EventWords.lastMessage(event)}</span>`)
  @endif
  @if(progress != null || event.batchId() != null || !EventWords.briefCounts(event).isEmpty() || (event.status().isSuccess() && !EventWords.counts(event).isEmpty()))
    <div class="card card-body gap-3">
      <dl class="figures" id="counts" hidden="${progress != null && EventWords.briefCounts(event).isEmpty()}">
        @for(EventWords.Count count : EventWords.counts(event))
          <div><dt>${count.label()}</dt><dd class="${count.isBad() ? "toned tone-bad" : count.number() == 0 ? "text-body-secondary fw-normal" : ""}">${Words.number(count.number())}</dd></div>
        @endfor
      </dl>
      @if(progress != null)
        <div id="progress">
          @template.parts.progress("Progress", progress.done(), progress.total())
          <div class="meta">${Words.count(progress.done(), "record")} so far${progress.total() > 0 ? ", of " + Words.number(progress.total()) : ""}</div>
        </div>
      @endif
      @if(event.batchId() != null && !event.batchId().equals(event.id()))
        <div class="meta"><span>It went in one batch with others, whose counts are on <a href="${Link.to("events", event.batchId()).url()}">event ${event.batchId()}</a>.</span></div>
      @endif
    </div>
  @endif
  @if(page.hasRecords() && !event.purged() && !event.status().isOpen() && EventWords.failedRecords(event) > 0)
    @if(event.type() == EventType.SUBSCRIPTION)
      @template.parts.panel(title = "Failed records", id = "failures", actions = @`
        <a class="btn btn-sm btn-default" href="${Link.to("events", "owed", event.subscription()).url()}">What is still owed</a>
        @template.setup.formats(page.link().below("traces", "file").with("outcome", "FAILED"), "Download", "btn-sm")
      `, content = @`@template.parts.later(page.link().below("failures", "rows"))`)
    @else
      @template.parts.panel(title = "Invalid rows", id = "failures", actions = @`@template.setup.formats(page.link().below("invalid", "file"), "Download", "btn-sm")`, content = @`@template.parts.later(page.link().below("invalid", "rows"))`)
    @endif
  @endif
  <div class="split">
    <div>
      @template.parts.panel(title = "Tree", id = "tree", content = @`<div class="card-body py-2">@template.events.tree(page, page.below(null))</div>`)
      @template.parts.panel(title = "Timeline", id = "timeline", content = @`
        <ol class="timeline">
          @for(History.Entry entry : event.history())
            <li class="${Tone.of(entry.status()).css()}">
              <div class="d-flex flex-wrap justify-content-between column-gap-3">
                <strong>${entry.statusName() == null ? Words.of(entry.status()) : entry.statusName()}</strong>
                <span class="meta"><span>by ${entry.by()}</span>@template.parts.time(entry.at())</span>
              </div>
              @if(entry.message() != null)<div class="value">${entry.message()}</div>@endif
            </li>
          @endfor
        </ol>
      `)
      @if(event.exchange() != null)
        @template.parts.panel(title = "The last request that failed", id = "exchange", content = @`
          <div class="card-body d-grid gap-2">
            <strong class="value">${event.exchange().path("request").asText()}</strong>
            <pre class="excerpt" tabindex="0">${event.exchange().path("requestBody").asText()}</pre>
            <strong>${event.exchange().hasNonNull("status") ? "Reply " + event.exchange().path("status").asText() : "No reply"}</strong>
            <pre class="excerpt" tabindex="0">${event.exchange().path("replyBody").asText()}</pre>
          </div>
        `)
      @endif
    </div>
    @template.events.facts(page)
  </div>
`)
