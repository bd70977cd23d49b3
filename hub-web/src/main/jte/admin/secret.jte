@import io.crossdock.web.console.Tone
@param String intro
@param String secret
@template.parts.notice(tone = Tone.GOOD, content = @`
  ${intro} Copy it now: it is never shown again.
  <code class="secret" id="secret">${secret}</code>
`)
