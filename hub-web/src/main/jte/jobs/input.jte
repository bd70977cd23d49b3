@import io.crossdock.jobs.program.UserInput
@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.JobPages
@param UserInput input
@param Form form
@param String id
!{String name = JobPages.JobPage.name(input); UserInput.Type type = input.type();}
!{String label = (input.title() == null ? input.key() : input.title()) + (input.required() || type == UserInput.Type.BOOLEAN ? "" : " (optional)");}
@if(type == UserInput.Type.BOOLEAN)
    @template.parts.check(form = form, name = name, id = id, label = label, help = input.description())
@elseif(type == UserInput.Type.SELECT)
    @template.parts.select(form = form, name = name, id = id, label = label, help = input.description(), choices = Choice.of(input.options()), none = "Choose…")
@elseif(type == UserInput.Type.TEXT || type == UserInput.Type.JSON)
    @template.parts.textarea(form = form, name = name, id = id, label = label, help = input.description(), rows = 3, css = (type.equals(UserInput.Type.JSON) ? "code" : ""))
@else
    @template.parts.field(form = form, name = name, id = id, label = label, help = input.description(), type = type.name().toLowerCase(java.util.Locale.ROOT))
@endif
