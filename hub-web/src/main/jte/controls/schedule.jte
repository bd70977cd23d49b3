@import io.crossdock.drafting.ScheduleTrials.Described
@import io.crossdock.web.console.Tone
@import io.crossdock.web.console.controls.Advice
@import java.time.Instant
@param Advice.Said<Described> said
@if(said.result() != null)
    <div class="notice tone-busy">
        @template.parts.icon("calendar-check")
        <div>
            <strong>${said.result().words()}</strong> (${said.result().zone()})
            <div class="runs">Next, in your own time: @for(Instant run : said.result().next())@template.parts.time(run) @endfor</div>
        </div>
    </div>
@elseif(!said.obstacle().isEmpty())
    @template.parts.notice(Tone.WARNING, @`${said.obstacle()}`)
@endif
