@import io.crossdock.web.console.Form
@param Form form
@param String name
@param String label
@param int rows = 4
@param String help = null
@param String placeholder = null
@param String css = ""
@param boolean required = false
@param String id = null
!{String ownId = id == null ? name : id;}
@template.parts.labelled(form, name, ownId, label, help, control = @`
  <textarea class="form-control ${css}" id="${ownId}" name="${name}" rows="${rows}" placeholder="${placeholder}" required="${required}"
            aria-invalid="${form.error(name) == null ? null : "true"}" aria-describedby="${ownId}-note">${"\n" + form.value(name)}</textarea>
`)
