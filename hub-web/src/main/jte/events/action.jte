@import io.crossdock.operations.EventActions.Action
@import io.crossdock.operations.EventView
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.events.EventWords
@param Link to
@param Action action
@param EventView event
@param String label
@param String css
<form method="post" action="${to.with("action", action).url()}"><button class="btn ${css}" data-reason data-confirm="${EventWords.consequence(action, event.type())}">${label}</button></form>
