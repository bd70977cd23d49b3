@import io.crossdock.web.console.Link
@param Link to
@param String icon
@param String title
@param String text
@param String count = null
<a class="tile" href="${to.url()}">@template.parts.icon(icon)<strong>${title}</strong>@if(count != null)<b>${count}</b>@endif<span>${text}</span></a>
