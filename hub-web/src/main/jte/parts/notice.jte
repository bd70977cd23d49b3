@import gg.jte.Content
@import io.crossdock.web.console.Tone
@param Tone tone
@param Content content
<div class="notice ${tone.css()}">
  @template.parts.icon(name = tone == Tone.GOOD ? "check-circle-fill" : tone == Tone.BAD || tone == Tone.WARNING ? "exclamation-triangle-fill" : "info-circle-fill")
  <div>${content}</div>
</div>
