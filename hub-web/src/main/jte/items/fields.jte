@import io.crossdock.items.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@import java.util.List
@param ItemTables.TableView table
@param List<ItemTables.FieldView> fields
@param Form form
@param String prefix = "item"
@template.parts.errors(form)
<div class="item-fields">
    @for(int i = 0; i < fields.size(); i++)
        !{ItemTables.FieldView field = fields.get(i); String name = ItemForm.name(field); String id = prefix + "-" + i;}
        !{String help = table.shared() && !field.sendable() ? "Not sent to " + table.owner() : null;}
        <input type="hidden" name="${ItemForm.shownName(field)}" value="${form.value(ItemForm.shownName(field))}">
        @if(field.type() == ItemType.SELECT)
            @template.parts.select(form = form, name = name, id = id, label = field.key(), choices = Choice.of(field.options()), none = "", help = help)
        @elseif(field.type() == ItemType.MULTISELECT)
            <fieldset class="field">
                <legend class="form-label float-none">${field.key()}</legend>
                @for(String option : ItemForm.options(field, form))
                    <label class="pick"><input class="form-check-input" type="checkbox" name="${name}" value="${option}" checked="${form.values(name).contains(option)}"> ${option}</label>
                @endfor
                @if(form.error(name) != null)<div class="field-error">${form.error(name)}</div>@endif
            </fieldset>
        @elseif(form.value(name).length() > 60 || form.value(name).contains("\n") || form.value(name).contains("\r"))
            @template.parts.textarea(form = form, name = name, id = id, label = field.key(), rows = 3, help = help)
        @else
            @template.parts.field(form = form, name = name, id = id, label = field.key(), type = (field.type().equals(ItemType.DATE) ? "date" : "text"), readonly = field.archived(), help = help)
        @endif
    @endfor
    @if(table.partitions().size() > 1)
        <input type="hidden" name="shown-partition" value="${form.value("shown-partition")}">
        @template.parts.select(form = form, name = "partition", id = prefix + "-partition", label = "Partition", choices = Grid.partitions(table))
    @endif
</div>
