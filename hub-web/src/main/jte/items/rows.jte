@import io.crossdock.exchange.LastSent
@import io.crossdock.items.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@import java.util.List
@param Grid grid
!{List<ItemTables.FieldView> columns = grid.columns();}
@for(Items.ItemView item : grid.items())
    !{String identifier = grid.identifier(item); LastSent.Fate fate = grid.fates().get(item.id());}
    <tr>
        @if(grid.editable())<td class="tick"><input class="form-check-input" type="checkbox" form="ticked" name="ticked" value="${identifier}" data-row aria-label="Tick ${identifier}"></td>@endif
        <td class="cell"><a href="${grid.link(item).url()}">${identifier}</a></td>
        @for(ItemTables.FieldView field : columns.subList(1, columns.size()))
            <td class="cell ${field.type() == ItemType.NUMBER ? "number" : ""}">${ItemForm.text(item.fields().path(field.key()))}</td>
        @endfor
        @if(grid.hasPartitions())<td>${item.partition()}</td>@endif
        @if(grid.table().shared())
            <td>
                @if(fate == null)<span class="text-body-secondary text-nowrap">Not sent</span>
                @else<a href="${Link.to("suggestions", fate.suggestionId()).url()}">@template.suggestions.standing(Standing.of(fate))</a>
                @endif
            </td>
        @endif
        @if(grid.editable())
            <td class="text-end py-0"><button class="btn btn-sm tool" id="edit-${item.id()}" hx-get="${grid.link(item).below("row", "edit").url()}" hx-target="closest tr" hx-swap="outerHTML" title="Edit" aria-label="Edit ${identifier}">@template.parts.icon("pencil")</button></td>
        @endif
    </tr>
@endfor
