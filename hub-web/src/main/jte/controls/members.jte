@import io.crossdock.web.console.controls.*
@param Member owner
@param Group group
@param Spot spot
@if(!owner.hint().isEmpty())<p class="text-body-secondary">${owner.hint()}</p>@endif
@if(!owner.key().isEmpty() && group.look() != Group.Look.COLUMNS)@template.controls.error(spot)@endif
@for(Member member : group.members())
    @template.controls.member(member, spot)
@endfor
@if(!owner.key().isEmpty() && group.look() == Group.Look.COLUMNS)@template.controls.error(spot)@endif
