@import io.crossdock.web.console.Words
@import io.crossdock.web.console.overview.Concern
@import java.util.List
@param List<Concern> concerns
!{int open = 5;}
@template.parts.panel(title = "Needs attention", content = @`
  @for(Concern concern : concerns.stream().limit(open).toList())@template.overview.concern(concern)@endfor
  @if(concerns.size() > open)
    <details>
      <summary class="px-3 py-2">${Words.number(concerns.size() - open)} more</summary>
      @for(Concern concern : concerns.subList(open, concerns.size()))@template.overview.concern(concern)@endfor
    </details>
  @endif
`)
