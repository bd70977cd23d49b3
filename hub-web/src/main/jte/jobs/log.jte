@import io.crossdock.jobs.reports.StepView
@import io.crossdock.jobs.tasks.LogLine
@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.*
@import java.util.List
@param RunPages.Log log
!{StepView step = log.step();}
@template.items.assets()
@template.parts.heading(title = step.reference(), lead = step.task(), trail = List.of(Runs.tabs().get(0), Runs.tabs().get(1), new Tab(log.run().name(), Runs.link(log.run().id()))),
    badge = @`@template.parts.badge(Runs.tone(step.status()), Words.of(step.status()))`)
@if(step.error() != null)@template.parts.notice(tone = Tone.BAD, content = @`<span class="value">${step.error()}</span>`)@endif
<form class="filters" data-submit-on-change>
    @template.parts.select(form = log.filter(), name = "type", label = "Lines", choices = Choice.of(LogLine.Type.values()), none = "All")
</form>
<div class="card">
    @if(log.lines().items().isEmpty())
        @template.parts.empty("journal-text", "No lines in the report")
    @else
        @template.parts.table(label = "Report", content = @`
            <thead><tr><th>Type</th><th>Message</th><th>Code</th></tr></thead>
            <tbody>
            @for(LogLine line : log.lines().items())
                <tr>
                    <td>@template.parts.badge(tone = line.type() == LogLine.Type.ERROR ? Tone.BAD : line.type() == LogLine.Type.WARNING ? Tone.WARNING : Tone.QUIET, text = Words.of(line.type()))</td>
                    <td class="named"><div class="value">${line.message()}</div><div class="value small text-body-secondary">${Runs.text(line.metadata())}</div></td>
                    <td><code>${line.code()}</code></td>
                </tr>
            @endfor
            </tbody>
        `)
        @template.parts.pager(log.here(), log.lines().next())
    @endif
</div>
@if(step.input() != null)@template.parts.panel(title = "The task's input", content = @`<div class="card-body"><pre>${step.input()}</pre></div>`)@endif
