@import io.crossdock.operations.RecordFinder
@import io.crossdock.operations.RecordStory
@import io.crossdock.web.console.*
@import io.crossdock.web.console.events.*
@param FindPages.Search page
<link rel="stylesheet" href="/assets/events.css">
@template.parts.heading(title = "Find a record", lead = "Type a key to see whether the record reached each subscriber, and if not, why.")
@template.parts.errors(page.form())
<form class="filters search" action="/console/find" role="search">
  @template.parts.field(form = page.form(), name = "key", label = "Key", type = "search", required = true, placeholder = "An EAN, a SKU, an order number…")
  @template.parts.select(form = page.form(), name = "topic", label = "Topic", choices = Choice.of(page.topics()), none = "All topics")
  <button class="btn btn-primary">Find</button>
</form>
@if(page.found() == null)
  <div class="card">@template.parts.empty(icon = "search", title = "Where did it go?", text = "Give the whole key, as it was published. Put commas between the parts of a key that has several.")</div>
@else
  @for(RecordFinder.Found found : page.found())
    !{RecordStory story = found.story();}
    @template.parts.panel(title = String.join(", ", story.key()) + " in " + found.topic() + " / " + story.table(), content = @`
      <p class="px-3 pt-3 mb-2 value">${story.summary()}</p>
      @if(story.subscriptions().isEmpty())
        <p class="px-3 text-body-secondary">Nobody subscribes to this topic.</p>
      @else
        @template.parts.table(label = "Subscribers of " + found.topic(), content = @`
          <thead><tr><th>Subscriber</th><th>Did it arrive?</th><th>Why</th><th>Plan</th><th>Id in the target</th><th>Event</th></tr></thead>
          <tbody class="standings">
            @for(RecordStory.Standing standing : story.subscriptions())
              !{FindPages.Verdict verdict = FindPages.Verdict.of(standing);}
              <tr>
                <td class="fw-semibold text-nowrap">${standing.subscription()}</td>
                <td>@template.parts.badge(verdict.tone(), verdict.text())</td>
                <td><div class="cell">${standing.reason()}</div></td>
                <td>${standing.plan()}</td>
                <td><div class="cell">${standing.counterpart()}</div></td>
                <td>@if(standing.eventId() != null)<a href="${Link.to("events", standing.eventId()).url()}">${standing.eventId()}</a>@endif</td>
              </tr>
            @endfor
          </tbody>
        `)
      @endif
      @if(!story.items().isEmpty())
        <details class="border-top">
          <summary class="px-3 py-2">${story.next() == null ? "Its history" : "Its latest history"}</summary>
          @template.parts.table(label = "History in " + found.topic(), content = @`
            <thead><tr><th>When</th><th>Event</th><th>Outcome</th><th>Why</th><th class="number">Line</th></tr></thead>
            <tbody>
              @for(RecordStory.Sighting sighting : story.items())
                <tr>
                  <td>@template.parts.time(sighting.at())</td>
                  <td class="text-nowrap"><a href="${Link.to("events", sighting.eventId()).url()}">${sighting.subscription() == null ? "Publication of " + sighting.publication() : "Delivery to " + sighting.subscription()}</a></td>
                  <td>${Words.ofConstant(sighting.outcome())}</td>
                  <td><div class="cell">${sighting.reason()}</div></td>
                  <td class="number">${sighting.line() == 0 ? "" : Words.number(sighting.line())}</td>
                </tr>
              @endfor
            </tbody>
          `)
        </details>
      @endif
    `)
  @else
    <div class="card">@template.parts.empty(icon = "question-lg", title = "This key was never read", text = "No publication that the hub still keeps has it. Check its spelling, and whether the publisher sent it. A row that a publication's filter leaves out is not read.")</div>
  @endfor
@endif
