@import io.crossdock.exchange.SuggestionView
@import io.crossdock.items.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param ItemPages.ItemPage page
!{Grid grid = page.grid(); Items.ItemView item = grid.items().get(0);}
@template.items.assets()
@template.parts.heading(title = grid.identifier(item), trail = Grid.trail(grid.table()), actions = @`
    @if(grid.editable())@template.parts.action(grid.link(item).below("delete"), "Delete", "This deletes the item " + grid.identifier(item) + ". It cannot be undone.", "btn-risky")@endif
`)
<div class="halves even">
    <form class="card card-body" method="post" action="${grid.link(item).url()}">
        <fieldset disabled="${!grid.editable()}">@template.items.fields(grid.table(), grid.table().fields(), page.form())</fieldset>
        @if(grid.editable())<div class="actions"><button class="btn btn-primary">Save</button></div>@endif
    </form>
    <div>
        @if(!page.suggestions().isEmpty())
            @template.parts.panel(title = grid.table().shared() ? "Each time you sent it" : "Suggestions that await review", content = @`
                @template.parts.table(label = "Suggestions", content = @`
                    <tbody>
                    @for(SuggestionView suggestion : page.suggestions())
                        <tr>
                            <td><a href="${Link.to("suggestions", suggestion.id()).url()}">@template.parts.time(suggestion.sentAt())</a></td>
                            <td>${suggestion.supplier()}</td>
                            <td>@template.suggestions.standing(Standing.of(suggestion))</td>
                        </tr>
                    @endfor
                    </tbody>
                `)
            `)
        @endif
        @template.parts.panel(title = "History", content = @`
            <ol class="entries">
                @for(ItemHistory.Entry entry : page.history().items())
                    <li>
                        <div>
                            <strong>${Words.of(entry.action())}</strong> by ${entry.by()}@if(entry.suggestionId() != null), from <a href="${Link.to("suggestions", entry.suggestionId()).url()}">a suggestion</a>@endif
                            <span class="float-end text-body-secondary">@template.parts.time(entry.at())</span>
                        </div>
                        @if(entry.movedFrom() != null)<div>Moved out of ${entry.movedFrom()}</div>@endif
                        <dl class="facts">
                            @for(ItemHistory.FieldChange change : entry.changes())
                                <dt>${change.field()}</dt>
                                <dd>@if(!change.from().isNull())<del>${ItemForm.text(change.from())}</del> @endif@if(!change.to().isNull())<ins>${ItemForm.text(change.to())}</ins>@endif</dd>
                            @endfor
                        </dl>
                    </li>
                @endfor
            </ol>
            @template.parts.pager(page.here(), page.history().next())
        `)
    </div>
</div>
