@import io.crossdock.web.console.Link
@param Link to
@param String label
@param String consequence = null
@param String css = "btn-default"
<form class="d-inline-block" method="post" action="${to.url()}"><button class="btn ${css}" data-confirm="${consequence}">${label}</button></form>
