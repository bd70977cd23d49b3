@import io.crossdock.records.Row
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.events.RecordPages
@import java.util.List
@param RecordPages.Preview page
@template.parts.table(label = "Invalid rows", content = @`
  <thead><tr><th>Line</th><th>Field</th><th>Value</th><th>Why</th></tr></thead>
  <tbody>
    @for(Row row : page.sample().rows())
      <tr>
        @for(String column : List.of("line", "field", "value", "reason"))
          <td><div class="cell">${Words.excerpt(row.value(page.sample().table().indexOf(column)))}</div></td>
        @endfor
      </tr>
    @endfor
  </tbody>
`)
@if(page.sample().more())<div class="pager meta">The download has all of them.</div>@endif
