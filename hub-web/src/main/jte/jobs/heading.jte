@import io.crossdock.web.console.jobs.Runs
@param String tab
@param String lead
@param gg.jte.Content actions = null
@template.items.assets()
@template.parts.heading(title = "Jobs", lead = lead, actions = actions)
@template.parts.tabs(Runs.tabs(), tab)
