@import io.crossdock.web.console.Form
@param Form form
@param String name
@param String label
@param String help = null
@param String id = null
!{String ownId = id == null ? name : id;}
<div class="field form-check">
  <input class="form-check-input" id="${ownId}" name="${name}" type="checkbox" value="true" checked="${form.isChecked(name)}" aria-describedby="${ownId}-note">
  <label class="form-check-label" for="${ownId}">${label}</label>
  <div id="${ownId}-note">
    @if(form.error(name) != null)<div class="field-error">${form.error(name)}</div>@endif
    @if(help != null)<div class="form-text mt-0">${help}</div>@endif
  </div>
</div>
