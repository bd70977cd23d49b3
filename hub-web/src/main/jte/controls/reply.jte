@import io.crossdock.drafting.ReplyTrials.*
@import io.crossdock.web.console.Tone
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.controls.Advice
@param Advice.Said<ReplyTrial> said
!{ReplyTrial trial = said.result();}
@if(trial != null)
    <div class="preview">
        <div class="preview-title">@template.parts.icon("eye") How the reply is read</div>
        @if(trial.records().isEmpty())
            <p>It matches no record. Check the path of the results and the key.</p>
        @else
            @template.parts.table(label = "How the reply is read", content = @`
                <thead><tr><th>Record</th><th>Is</th><th>The service's id</th><th>Kept, or the reason</th></tr></thead>
                <tbody>
                @for(Read read : trial.records())
                    <tr>
                        <td>${read.table()} ${String.join(", ", read.key())}</td>
                        <td>@template.parts.badge(tone = read.reading() == Reading.ACCEPTED ? Tone.GOOD : Tone.BAD, text = Words.of(read.reading()))</td>
                        <td class="cell">${read.counterpart()}</td>
                        <td class="value">@if(read.written() != null)<code>${read.written().toString()}</code> @endif${read.reason()}</td>
                    </tr>
                @endfor
                </tbody>
            `)
        @endif
        @for(String remark : trial.remarks())<p>${Words.sentence(remark)}</p>@endfor
        @if(trial.unmentioned() > 0 && !trial.records().isEmpty())<p>It says nothing of ${Words.count(trial.unmentioned(), "other record")}.</p>@endif
    </div>
@elseif(!said.obstacle().isEmpty())
    @template.parts.notice(Tone.WARNING, @`${said.obstacle()}`)
@endif
