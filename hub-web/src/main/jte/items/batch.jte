@import io.crossdock.web.console.items.*
@param GridPages.Batch batch
@template.items.rows(batch.grid())
@if(batch.more() != null && batch.goesOn())
    <tr hx-get="${batch.more().url()}" hx-trigger="load" hx-swap="outerHTML">
        <td class="text-body-secondary" colspan="${batch.grid().width()}"><span class="spinner-border spinner-border-sm"></span> Searching… ${batch.percent()}%</td>
    </tr>
@elseif(batch.more() != null)
    <tr><td colspan="${batch.grid().width()}"><button class="btn btn-sm btn-default" hx-get="${batch.more().url()}" hx-target="closest tr" hx-swap="outerHTML">Show more</button></td></tr>
@elseif(batch.seen() == 0)
    <tr><td colspan="${batch.grid().width()}">@template.parts.empty("search", "No item matches", "Try a shorter text, or another partition.")</td></tr>
@endif
