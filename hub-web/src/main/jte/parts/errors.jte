@import io.crossdock.web.console.Form
@param Form form
@if(form.hasErrors())
  <div class="notice tone-bad" role="alert">
    @template.parts.icon("exclamation-circle-fill")
    <div>
      @for(String error : form.otherErrors())<div>${error}</div>@else Please correct what is marked below.@endfor
    </div>
  </div>
@endif
