@import io.crossdock.web.console.Tone
@param Tone tone
@param String text
<span class="state ${tone.css()}">${text}</span>
