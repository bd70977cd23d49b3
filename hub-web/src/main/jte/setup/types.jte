@import io.crossdock.web.console.setup.*
@param EditorPages.Types types
@template.setup.assets()
@template.parts.heading(title = "New connection", lead = "What is on the other side?", trail = Kind.CONNECTIONS.trail())
@template.setup.typeTiles(types.topic())
