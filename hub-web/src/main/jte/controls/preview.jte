@import io.crossdock.drafting.PlanTrials.*
@import io.crossdock.web.console.Tone
@import io.crossdock.web.console.controls.Advice
@param Advice.Said<PlanTrial> said
!{PlanTrial trial = said.result();}
<div class="preview">
    <div class="preview-title">@template.parts.icon("eye") Preview on real records</div>
    @if(trial == null)
        <p>${said.obstacle()}</p>
    @elseif(trial.records().isEmpty())
        <p>The plan is sound. Once the topic holds records, the first of them are shown here.</p>
    @else
        @template.parts.table(label = "Preview of the plan " + trial.plan(), content = @`
            <thead><tr><th>Record</th><th>Is</th>@for(String field : trial.fields())<th>${field}</th>@endfor</tr></thead>
            <tbody>
            @for(Tried tried : trial.records())
                <tr>
                    <td class="text-body-secondary">${String.join(", ", tried.key())}</td>
                    @if(tried.fate() == Fate.SELECTED)
                        <td>@template.parts.badge(Tone.GOOD, "Sent")</td>
                        @for(String value : tried.values())<td class="cell">${value}</td>@endfor
                    @else
                        <td>
                            @if(tried.fate() == Fate.FAILED)@template.parts.badge(Tone.BAD, "Failing")
                            @else @template.parts.badge(tone = Tone.QUIET, text = tried.fate() == Fate.WAITING ? "Waiting" : "Left out")
                            @endif
                        </td>
                        <td class="text-body-secondary" colspan="${trial.fields().size()}">${tried.reason()}</td>
                    @endif
                </tr>
            @endfor
            </tbody>
        `)
    @endif
</div>
