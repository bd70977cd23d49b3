@import io.crossdock.operations.EventView
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.events.EventWords
@param EventView event
<span class="meta">
  @for(EventWords.Count count : EventWords.briefCounts(event))
    <span class="text-nowrap text-lowercase ${count.isBad() ? "toned tone-bad fw-semibold" : ""}">${Words.number(count.number())} ${count.label()}</span>
  @endfor
</span>
