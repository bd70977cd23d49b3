@import io.crossdock.web.console.controls.*
@param Member member
@param Spot spot
<div id="${spot.id()}-note">
    @template.controls.error(spot)
    @if(!member.hint().isEmpty())<div class="form-text">${member.hint()}</div>@endif
</div>
