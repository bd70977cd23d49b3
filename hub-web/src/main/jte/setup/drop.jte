@import io.crossdock.web.console.*
@param Form form
@param String help = "Drop it here, or choose it. Excel, CSV, JSON and XML all work."
<div class="drop">@template.parts.field(form = form, name = "file", label = "File", type = "file", help = help)</div>
