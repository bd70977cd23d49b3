@import io.crossdock.monitoring.Health
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.overview.FlowMap
@import java.util.List
@param List<Health> all
@param String section
!{List<Health> shown = FlowMap.nodes(all);}
<div class="nodes">
  @for(Health node : shown)
    <div class="node ${FlowMap.tone(node).css()}">
      <div class="node-name">
        <a href="${FlowMap.definition(node).url()}">${node.name()}</a>
        <small>@template.parts.icon("app-indicator") ${node.application()}</small>
      </div>
      <div class="node-state">
        <a href="${FlowMap.events(node).url()}">@template.parts.badge(FlowMap.tone(node), Words.of(node.state()))</a>
        <small>
          @if(node.backlog() > 0)<strong>${Words.number(node.backlog())}${node.backlog() >= Health.MOST ? "+" : ""} waiting</strong>
          @elseif(node.lastAt() != null)@template.parts.time(node.lastAt())
          @endif
        </small>
      </div>
    </div>
  @endfor
  @if(all.isEmpty())
    <a class="node missing" href="${Link.to("setup", section).url()}">No ${section} yet</a>
  @elseif(all.size() > shown.size())
    <a class="node missing" href="${Link.to("setup", section).url()}">${Words.number(all.size() - shown.size())} more, none doing worse</a>
  @endif
</div>
