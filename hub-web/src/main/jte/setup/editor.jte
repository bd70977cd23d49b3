@import io.crossdock.web.console.Tone
@import io.crossdock.web.console.setup.*
@param EditorPages.Editor editor
!{Kind kind = editor.kind();}
@template.setup.assets()
<div class="editor">
    @template.parts.heading(title = editor.title(), lead = kind.about(), trail = kind.trail(), actions = @`
        @if(editor.name() != null && editor.editable())@template.setup.remove(kind, editor.name())@endif
    `)
</div>
@template.setup.draft(draft = editor.draft(), action = editor.action(), editable = editor.editable(), before = @`
    @if(editor.name() == null)
        <div class="card card-body pb-0">
            @template.parts.field(form = editor.form(), name = "name", label = "Name", help = "Letters, digits, dots and dashes. It cannot be changed later.")
        </div>
    @else
        <input type="hidden" name="version" value="${editor.form().value("version")}">
    @endif
    @if(kind.isAdvised())
        <div hx-post="${editor.action().url()}" hx-vals='{"do": "check"}' hx-swap="none" hx-sync="this:replace"
             hx-trigger="${kind == Kind.SUBSCRIPTIONS && !editor.form().isChecked("complete") ? "load, " : ""}input from:#editor delay:350ms"></div>
    @endif
`, buttons = @`
    @if(editor.tested() != null)
        <div class="w-100" role="status">@template.parts.notice(editor.tested().works() ? Tone.GOOD : Tone.BAD, @`${editor.tested().message()}`)</div>
    @endif
    @if(editor.editable())<button class="btn btn-primary" name="do" value="save">Save</button>@endif
    @if(kind == Kind.CONNECTIONS)<button class="btn btn-default" id="test" name="do" value="test">Test the connection</button>@endif
    <a class="btn btn-default" href="${editor.back().url()}">${editor.editable() ? "Cancel" : "Back"}</a>
    @if(!editor.editable())
        <span class="text-body-secondary">Only an admin can change this.</span>
    @elseif(editor.form().value("do").equals("save"))
        <span class="field-error mt-0" id="unsaved">Not saved. Please correct what is marked.</span>
    @endif
`)
