@import io.crossdock.web.console.setup.Summaries.*
@param Summary summary
@for(Fact fact : summary.facts())<dt>${fact.label()}</dt><dd>@template.setup.fact(fact)</dd>@endfor
