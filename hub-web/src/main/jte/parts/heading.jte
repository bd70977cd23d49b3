@import gg.jte.Content
@import io.crossdock.web.console.Tab
@import java.util.List
@param String title
@param String lead = null
@param List<Tab> trail = java.util.List.of()
@param Content badge = null
@param Content actions = null
<div class="heading">
  <div>
    @if(!trail.isEmpty())
      <nav class="trail" aria-label="Above this page">
        @for(Tab step : trail)<a href="${step.link().url()}">${step.label()}</a>@endfor
      </nav>
    @endif
    <div class="d-flex flex-wrap align-items-center column-gap-3"><h1>${title}</h1>${badge}</div>
    @if(lead != null)<p>${lead}</p>@endif
  </div>
  @if(actions != null)<div class="actions">${actions}</div>@endif
</div>
