@import gg.jte.Content
@import io.crossdock.web.console.Form
@param Form form
@param String name
@param String id
@param String label
@param String help
@param Content control
<div class="field">
  <label class="form-label" for="${id}">${label}</label>
  ${control}
  <div id="${id}-note">
    @if(form.error(name) != null)<div class="field-error">${form.error(name)}</div>@endif
    @if(help != null)<div class="form-text">${help}</div>@endif
  </div>
</div>
