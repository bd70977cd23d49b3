@import io.crossdock.events.Status
@import io.crossdock.web.console.Tone
@import io.crossdock.web.console.Words
@param Status status
@param String name = null
@template.parts.badge(tone = Tone.of(status), text = name == null ? Words.of(status) : name)
