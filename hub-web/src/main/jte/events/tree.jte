@import io.crossdock.operations.EventView
@import io.crossdock.web.console.events.EventPages
@import java.util.List
@param EventPages.One page
@param List<EventView> members
@if(!members.isEmpty())
  <ul class="tree">
    @for(EventView member : members)
      <li>
        <div aria-current="${member.id().equals(page.event().id()) ? "true" : null}">
          <span>@template.events.link(member)</span>
          @template.events.brief(member)
          <span class="ms-auto">@template.parts.status(member.status(), member.statusName())</span>
        </div>
        @template.events.tree(page, page.below(member))
      </li>
    @endfor
  </ul>
@endif
