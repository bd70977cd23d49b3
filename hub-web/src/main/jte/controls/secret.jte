@import io.crossdock.web.console.controls.*
@param Member member
@param Secret secret
@param Spot spot
!{boolean kept = !Secret.kept(spot).text().isEmpty(); String placeholder = kept ? "Saved. Type to replace it." : null; String invalid = spot.error() == null ? null : "true";}
<div class="field">
    <label class="form-label" for="${spot.id()}">${member.label()}</label>
    @if(secret.widget() == Input.Widget.AREA)
        <textarea class="form-control code" id="${spot.id()}" name="${spot.name()}" rows="3" placeholder="${placeholder}" spellcheck="false" aria-invalid="${invalid}" aria-describedby="${spot.id()}-note">${"\n" + spot.text()}</textarea>
    @else
        <input class="form-control" type="password" id="${spot.id()}" name="${spot.name()}" value="${spot.text()}" placeholder="${placeholder}" autocomplete="new-password" aria-invalid="${invalid}" aria-describedby="${spot.id()}-note">
    @endif
    @if(kept)
        <input type="hidden" name="${Secret.kept(spot).name()}" value="true">
        <label class="pick small mt-1"><input class="form-check-input" type="checkbox" name="${Secret.dropped(spot).name()}" value="true" checked="${!Secret.dropped(spot).text().isEmpty()}"> Do without it</label>
    @endif
    @template.controls.remarks(member, spot)
</div>
