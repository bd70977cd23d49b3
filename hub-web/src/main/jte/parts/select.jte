@import io.crossdock.web.console.Choice
@import io.crossdock.web.console.Form
@import java.util.List
@param Form form
@param String name
@param String label
@param List<Choice> choices
@param String none = null
@param String help = null
@param String id = null
!{String ownId = id == null ? name : id; String value = form.value(name);}
@template.parts.labelled(form, name, ownId, label, help, control = @`
  <select class="form-select" id="${ownId}" name="${name}" aria-invalid="${form.error(name) == null ? null : "true"}" aria-describedby="${ownId}-note">
    @if(none != null)<option value="">${none}</option>@endif
    @for(Choice choice : choices)
      <option value="${choice.value()}" selected="${choice.value().equals(value)}">${choice.label()}</option>
    @endfor
    @if(!value.isEmpty() && choices.stream().noneMatch(choice -> choice.value().equals(value)))
      <option value="${value}" selected>${value}</option>
    @endif
  </select>
`)
