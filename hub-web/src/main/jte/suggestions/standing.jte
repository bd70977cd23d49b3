@import io.crossdock.web.console.items.Standing
@param Standing standing
@template.parts.badge(standing.tone(), standing.words())
