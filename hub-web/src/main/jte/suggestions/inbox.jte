@import io.crossdock.exchange.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param InboxPages.Inbox inbox
@template.items.assets()
@template.parts.heading("Suggestions", inbox.owner() ? "What suppliers would change in your items. Nothing under review changes until you accept it." : "What became of each item that you sent.")
@template.parts.tabs(inbox.tabs(), inbox.tab())
@for(String table : inbox.uncollected())
    @template.parts.notice(tone = Tone.BUSY, content = @`Suppliers have sent items for ${table} that are not matched to yours yet. <a href="${Grid.link(table).below("collect").url()}">Collect them</a>`)
@endfor
@if(inbox.tables().size() > 1 || inbox.suppliers().size() > 1 || inbox.here().has("sending"))
    <form class="filters" action="/console/suggestions" data-submit-on-change>
        <input type="hidden" name="status" value="${inbox.filter().value("status")}">
        @if(inbox.tables().size() > 1)@template.parts.select(form = inbox.filter(), name = "table", label = "Table", choices = Choice.of(inbox.tables()), none = "All")@endif
        @if(inbox.suppliers().size() > 1)@template.parts.select(form = inbox.filter(), name = "supplier", label = "Supplier", choices = Choice.of(inbox.suppliers()), none = "All")@endif
        @if(inbox.here().has("sending"))<a class="btn btn-default" href="${inbox.here().with("sending", null).with("cursor", null).url()}">Only send ${inbox.filter().value("sending")} @template.parts.icon("x-lg")</a>@endif
    </form>
@endif
@if(inbox.cards().isEmpty())
    <div class="card">
        @template.parts.empty(icon = inbox.reviewing() ? "check2-all" : "inbox", title = inbox.reviewing() ? "Nothing awaits your review" : "No suggestions here",
            text = inbox.owner() ? "They come when a supplier with whom you share an item table sends its items." : "Send items from a table that is shared with you, and follow them here.",
            actions = @`<a class="btn btn-default" href="/console/items">Go to the items</a>`)
    </div>
@elseif(inbox.reviewing() && inbox.cards().stream().allMatch(Card::isOwners))
    @if(inbox.cards().get(0).editable())@template.suggestions.bulk(inbox)@endif
    @for(Card card : inbox.cards())@template.suggestions.review(card)@endfor
    @template.parts.pager(inbox.here(), inbox.next())
@else
    <div class="card">
        @template.parts.table(label = "Suggestions", content = @`
            <thead><tr><th>Item</th><th>${inbox.owner() ? "Supplier" : "Table"}</th><th>Sent</th><th>Outcome</th><th>Remarks</th></tr></thead>
            <tbody>
            @for(Card card : inbox.cards())
                !{SuggestionView suggestion = card.suggestion();}
                <tr>
                    <td><a href="${card.link().url()}">${suggestion.identifier()}</a><div class="cell small text-body-secondary">${card.title()}</div></td>
                    <td>${inbox.owner() ? suggestion.supplier() : suggestion.table()}</td>
                    <td>@template.parts.time(suggestion.sentAt())</td>
                    <td>@template.suggestions.standing(Standing.of(suggestion))</td>
                    <td>
                        @if(!suggestion.declinedFields().isEmpty())<div class="cell">Declined: ${String.join(", ", suggestion.declinedFields())}</div>@endif
                        @if(!card.remark().isEmpty())<div class="cell">@template.parts.icon("chat-left-text") ${card.remark()}</div>@endif
                    </td>
                </tr>
            @endfor
            </tbody>
        `)
        @template.parts.pager(inbox.here(), inbox.next())
    </div>
@endif
