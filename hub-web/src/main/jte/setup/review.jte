@import io.crossdock.web.console.*
@import io.crossdock.web.console.setup.StartPages
@param StartPages.Review review
!{Form form = review.form();}
@template.setup.steps(2, "Check the topic", "A topic describes this kind of data, so that later files are checked against it. Correct what the hub has guessed wrong.")
@template.setup.draft(draft = review.draft(), action = Link.to("setup", "start", "publish"), before = @`
    <input type="hidden" name="stored" value="${form.value("stored")}">
    <input type="hidden" name="proposal" value="${form.value("proposal")}">
    @for(String note : form.values("notes"))
        <input type="hidden" name="notes" value="${note}">
        @template.parts.notice(Tone.WARNING, @`${Words.sentence(note)}`)
    @endfor
    <div class="card card-body pb-0">
        <div class="columns">
            @template.parts.field(form = form, name = "name", label = "Name of the topic", help = "What the data is, such as products")
            @template.parts.field(form = form, name = "application", label = "Application", help = "The system that it comes from, such as erp")
        </div>
    </div>
`, buttons = @`
    <button class="btn btn-primary" name="do" value="save">Publish the file</button>
    <a class="btn btn-default" href="/console/setup/start">Choose another</a>
    @if(form.value("do").equals("save"))<span class="field-error mt-0" id="unsaved">Not published. Please correct what is marked.</span>@endif
`)
