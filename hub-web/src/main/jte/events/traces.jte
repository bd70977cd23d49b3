@import io.crossdock.delivery.traces.RecordOutcome
@import io.crossdock.web.console.Choice
@import io.crossdock.web.console.events.RecordPages
@param RecordPages.Tabbed page
@template.events.head(page.one(), "Traces")
<form class="filters" action="${page.one().link().below("traces").url()}" aria-label="Filters">
  @template.parts.select(form = page.form(), name = "outcome", label = "Outcome", choices = Choice.of(RecordOutcome.values()), none = "Any")
  @template.parts.field(form = page.form(), name = "key", label = "Key")
  <button class="btn btn-default">Filter</button>
</form>
@template.parts.panel(title = "What became of each record", id = "traces", actions = @`
  @template.setup.formats(page.one().link().below("traces", "file").with("outcome", page.form().text("outcome")).with("key", page.form().text("key")), "Download", "btn-sm")
`, content = @`@template.parts.later(page.rows())`)
