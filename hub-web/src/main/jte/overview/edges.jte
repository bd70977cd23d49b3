@import io.crossdock.monitoring.Health
@import io.crossdock.web.console.overview.FlowMap
@import java.util.List
@param List<Health> all
!{List<Health> shown = FlowMap.nodes(all); int rows = Math.min(all.size(), shown.size() + 1);}
<svg class="edges" width="100" height="${Math.max(1, rows) * 64}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  @for(int row = 0; row < shown.size(); row++)
    !{Health node = shown.get(row);}
    <path class="${FlowMap.tone(node).css()} ${node.flowing() ? "flowing" : ""}" d="${FlowMap.edge(node.kind(), row, rows)}"></path>
  @endfor
</svg>
