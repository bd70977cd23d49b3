@import io.crossdock.monitoring.Health
@import io.crossdock.operations.Overviews
@import io.crossdock.records.Schema
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.overview.FlowMap
@param FlowMap map
@template.parts.panel(title = "Map", content = @`
  <div class="map">
    <div class="lane lane-titles" aria-hidden="true"><span>Publishers</span><span></span><span>Topics</span><span></span><span>Subscribers</span></div>
    @for(Overviews.Lane lane : map.lanes())
      <div class="lane" role="group" aria-label="Topic ${lane.topic()}">
        @template.overview.nodes(lane.publications(), "publications")
        @template.overview.edges(lane.publications())
        <div class="node topic">
          @template.parts.icon("layers")
          <div class="node-name">
            <a href="${Link.to("setup", "topics", lane.topic()).url()}">${lane.topic()}</a>
            <small>${lane.type() == Schema.Type.FULL ? "snapshots" : "changes"}</small>
          </div>
        </div>
        @template.overview.edges(lane.subscriptions())
        @template.overview.nodes(lane.subscriptions(), "subscriptions")
      </div>
    @endfor
    @if(map.all().size() > map.lanes().size())
      <a href="/console/setup/topics">${Words.count(map.all().size() - map.lanes().size(), "more topic")}, none doing worse</a>
    @endif
  </div>
`)
