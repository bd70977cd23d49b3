@import io.crossdock.web.console.controls.*
@param Member member
@param Cases cases
@param Spot spot
!{Cases.Case chosen = cases.chosen(spot);}
<div class="field">
    <label class="form-label" for="${spot.id()}">${member.label()}</label>
    <select class="form-select leads" id="${spot.id()}" name="${spot.name()}" aria-describedby="${spot.id()}-note">
        @for(Cases.Case each : cases.cases())
            <option value="${each.word()}" selected="${each.word().equals(chosen.word())}">${each.label()}</option>
        @endfor
    </select>
    @template.controls.remarks(member, spot)
</div>
@if(chosen.control() != null)
    <div class="case">@template.controls.member(Member.setting(chosen.word(), "", chosen.control()), spot)</div>
@endif
