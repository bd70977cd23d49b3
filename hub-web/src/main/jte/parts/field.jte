@import io.crossdock.web.console.Form
@param Form form
@param String name
@param String label
@param String type = "text"
@param String help = null
@param String placeholder = null
@param String autocomplete = "off"
@param String list = null
@param String css = ""
@param boolean required = false
@param boolean readonly = false
@param String id = null
!{String ownId = id == null ? name : id;}
@template.parts.labelled(form, name, ownId, label, help, control = @`
  <input class="form-control ${css}" id="${ownId}" name="${name}" type="${type}" list="${list}" step="${type.equals("number") ? "any" : null}"
         value="${type.equals("password") || type.equals("file") ? null : form.value(name)}" placeholder="${placeholder}" autocomplete="${autocomplete}"
         required="${required}" readonly="${readonly}" aria-invalid="${form.error(name) == null ? null : "true"}" aria-describedby="${ownId}-note">
`)
