@import io.crossdock.monitoring.Traffic
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.overview.Charts
@param Charts charts
@template.parts.panel(title = "Traffic", actions = @`
  <nav class="switch" aria-label="Period">
    @for(Traffic.Period period : Traffic.Period.values())
      <a href="${Link.to("overview").with("period", period).url()}" aria-current="${period == charts.series().period() ? "true" : null}">${Words.of(period)}</a>
    @endfor
  </nav>
`, content = @`
  @if(charts.isEmpty())
    @template.parts.empty(icon = "bar-chart", title = "No traffic in this period", text = "Publications and deliveries show up here within seconds of their end.")
  @else
    <div class="card-body pb-2">
      <dl class="figures">
        <div><dt>Publications</dt><dd>${charts.total(Traffic.Slot::publications)}</dd></div>
        <div><dt>Records published</dt><dd>${charts.total(Traffic.Slot::recordsPublished)}</dd></div>
        <div><dt>Deliveries</dt><dd>${charts.total(Traffic.Slot::deliveries)}</dd></div>
        <div><dt>Records delivered</dt><dd>${charts.total(Traffic.Slot::recordsDelivered)}</dd></div>
        <div><dt>Failed deliveries</dt><dd>${charts.total(Traffic.Slot::failedDeliveries)}</dd></div>
        <div><dt>Average delay</dt><dd>${charts.meanDelay()}</dd></div>
      </dl>
      <div class="charts">
        <div><h3>Volume in records</h3><div data-chart="volume" data-values="${charts.volume()}" role="img" aria-label="Records published, delivered and failed over time"></div></div>
        <div><h3>Delay from publication to delivery</h3><div data-chart="delay" data-values="${charts.delay()}" role="img" aria-label="Average and longest delay over time"></div></div>
      </div>
    </div>
  @endif
`)
