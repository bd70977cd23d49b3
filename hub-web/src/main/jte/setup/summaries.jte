@import io.crossdock.web.console.setup.Summaries.*
@import java.util.List
@param String label
@param List<Summary> summaries
@template.parts.table(label = label, content = @`
    <thead><tr><th>Name</th>@for(Fact fact : summaries.get(0).facts())<th>${fact.label()}</th>@endfor</tr></thead>
    <tbody>
    @for(Summary summary : summaries)
        <tr>
            <td class="named"><a href="${summary.link().url()}">${summary.name()}</a><div class="small text-body-secondary">${summary.description()}</div></td>
            @for(Fact fact : summary.facts())<td>@template.setup.fact(fact)</td>@endfor
        </tr>
    @endfor
    </tbody>
`)
