@import io.crossdock.operations.Samples
@import io.crossdock.records.*
@import io.crossdock.web.console.Words
@import io.crossdock.web.console.events.RecordPages
@param RecordPages.Preview page
!{Samples.Sample sample = page.sample(); Table table = sample.table();}
<div class="card-header">
  <h2>${sample.more() ? "The first " : ""}${Words.count(sample.rows().size(), "record")} of ${table.name()}</h2>
  <div class="actions">
    @if(sample.tables().size() > 1)
      <nav class="switch" aria-label="Table">
        @for(String name : sample.tables())
          <a href="${page.event().below("data").with("table", name).url()}" aria-current="${name.equals(table.name()) ? "true" : null}">${name}</a>
        @endfor
      </nav>
    @endif
    @template.setup.formats(page.event().below("data", "file").with("table", table.name()), "Download", "btn-sm")
  </div>
</div>
@template.parts.table(label = "Records", content = @`
  <thead><tr>
    @for(Field field : table.fields())
      <th class="${field.type() == FieldType.INTEGER || field.type() == FieldType.DECIMAL ? "number" : null}">${field.name()}</th>
    @endfor
  </tr></thead>
  <tbody>
    @for(Row row : sample.rows())
      <tr>
        @for(int i = 0; i < table.fields().size(); i++)
          !{FieldType type = table.fields().get(i).type();}
          <td class="${type == FieldType.INTEGER || type == FieldType.DECIMAL ? "number" : null}"><div class="cell">${Words.excerpt(row.value(i))}</div></td>
        @endfor
      </tr>
    @endfor
  </tbody>
`)
