@import gg.jte.Content
@param String icon
@param String title
@param String text = null
@param Content actions = null
<div class="empty">
  @template.parts.icon(icon)
  <strong>${title}</strong>
  @if(text != null)<p>${text}</p>@endif
  @if(actions != null)<div class="actions">${actions}</div>@endif
</div>
