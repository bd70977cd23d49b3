@import io.crossdock.drafting.Samples.Sample
@import io.crossdock.records.*
@import io.crossdock.web.console.setup.FlowPages
@param FlowPages.Records records
@for(Sample sample : records.samples())
    !{Table table = sample.table();}
    @template.parts.panel(title = "First records of " + table.name(), actions = @`
        @if(sample.ofState())@template.setup.formats(records.topic().below("records").with("table", table.name()), "Download all", "btn-sm")@endif
    `, content = @`
        @template.parts.table(label = "Records of " + table.name(), content = @`
            <thead><tr>
                @for(int i = 0; i < table.fields().size(); i++)
                    <th>${table.fields().get(i).name()}<div class="fw-normal">${table.fields().get(i).type().toString()}${table.key().contains(i) ? ", key" : ""}</div></th>
                @endfor
            </tr></thead>
            <tbody>
            @for(Row row : sample.rows())
                <tr>@for(int i = 0; i < row.size(); i++)<td class="cell">${row.value(i)}</td>@endfor</tr>
            @else
                <tr><td class="text-body-secondary" colspan="${table.fields().size()}">Nothing has been published yet.</td></tr>
            @endfor
            </tbody>
        `)
    `)
@endfor
