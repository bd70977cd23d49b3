@import io.crossdock.web.console.controls.*
@param Member member
@param Group group
@param Spot spot
@if(group.look() == Group.Look.CARD)
    @template.parts.panel(title = member.label(), content = @`<div class="card-body">@template.controls.members(member, group, spot)</div>`)
@elseif(group.look() == Group.Look.FOLD)
    <details class="fold" data-fold="${spot.name()} ${member.label()}" open="${group.isOpen(spot)}">
        <summary>${member.label()}</summary>
        <div>@template.controls.members(member, group, spot)</div>
    </details>
@else
    <div class="${group.look() == Group.Look.COLUMNS ? "columns" : null}">@template.controls.members(member, group, spot)</div>
@endif
