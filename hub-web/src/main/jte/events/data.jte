@import io.crossdock.web.console.events.RecordPages
@param RecordPages.Tabbed page
@template.events.head(page.one(), "Data")
<div class="card" id="data">@template.parts.later(page.rows())</div>
