@import io.crossdock.web.console.Link
@param Link here
@param String next
@if(next != null || here.has("cursor"))
  <div class="pager">
    @if(here.has("cursor"))<a class="btn btn-sm btn-default" href="${here.with("cursor", null).url()}">@template.parts.icon("chevron-bar-left") First page</a>@endif
    @if(next != null)<a class="btn btn-sm btn-default" rel="next" href="${here.with("cursor", next).url()}">Next page @template.parts.icon("chevron-right")</a>@endif
  </div>
@endif
