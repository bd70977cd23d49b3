@import io.crossdock.web.console.controls.*
@param Note note
@param Spot spot
!{Advice advice = spot.sheet().advice();}
@if(note == Note.REPLY)
    <div class="field">
        <label class="form-label" for="${spot.id()}">Try it: paste a reply of the service</label>
        <textarea class="form-control code" id="${spot.id()}" name="${spot.name()}" rows="4" spellcheck="false">${"\n" + spot.text()}</textarea>
        <div class="form-text">It is matched to the topic's real records as you type. Nothing is sent or saved.</div>
    </div>
@endif
<div id="${spot.id()}-said" hx-swap-oob="${advice.isUpdate() ? "innerHTML" : null}">
    @if(note == Note.SCHEDULE)
        @template.controls.schedule(advice.schedule(spot))
    @elseif(note == Note.PREVIEW)
        @template.controls.preview(advice.preview(spot))
    @elseif(note == Note.REPLY)
        @template.controls.reply(advice.reply(spot))
    @elseif(!advice.fields(spot).isEmpty())
        <p class="chips"><span>Expressions can use</span> @for(String field : advice.fields(spot))<code>${field}</code> @endfor</p>
    @endif
</div>
