@import io.crossdock.web.console.Link
@import io.crossdock.web.console.overview.OverviewPages
@param OverviewPages.Glance page
<link rel="stylesheet" href="/webjars/uplot/1.6.30/dist/uPlot.min.css">
<link rel="stylesheet" href="/assets/overview.css">
<script src="/webjars/uplot/1.6.30/dist/uPlot.iife.min.js" defer></script>
<script src="/assets/charts.js" defer></script>
@template.parts.heading(title = "Overview")
@template.parts.tabs(OverviewPages.TABS, "Status")
@template.parts.live(id = "attention", from = page.here(), seconds = 5, content = @`
  @if(page.concerns().isEmpty())
    <div class="notice tone-good">@template.parts.icon("check-circle-fill")<div><strong>All is well.</strong> Nothing has failed, and nothing is held or late.</div></div>
  @else
    @template.overview.concerns(page.concerns())
  @endif
`)
@template.parts.live(id = "traffic", from = page.here(), seconds = 15, content = @`@template.overview.traffic(page.charts())`)
@template.parts.live(id = "map", from = page.here(), seconds = 3, content = @`@template.overview.map(page.map())`)
