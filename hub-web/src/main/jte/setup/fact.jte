@import io.crossdock.web.console.setup.Summaries.Fact
@param Fact fact
@if(fact.link() == null)${fact.text()}@else<a href="${fact.link().url()}">${fact.text()}</a>@endif
