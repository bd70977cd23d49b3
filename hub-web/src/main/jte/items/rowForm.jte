@import io.crossdock.items.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param GridPages.RowForm row
!{Grid grid = row.grid(); Items.ItemView item = grid.items().get(0); Link shown = grid.link(item).below("row");}
<tr class="editing">
    <td colspan="${grid.width()}">
        <form hx-post="${shown.below("edit").url()}" hx-target="closest tr" hx-swap="outerHTML" tabindex="-1" autofocus aria-label="Edit ${grid.identifier(item)}">
            @template.items.fields(grid.table(), grid.columns(), row.form(), "item-" + item.id())
            <div class="actions">
                <button class="btn btn-sm btn-primary" id="edit-${item.id()}">Save</button>
                <button class="btn btn-sm btn-default" type="button" hx-get="${shown.url()}">Cancel</button>
            </div>
        </form>
    </td>
</tr>
