@import com.fasterxml.jackson.databind.JsonNode
@import io.crossdock.exchange.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@import java.util.*
@param SuggestionPages.SuggestionPage page
!{Card card = page.card(); SuggestionView suggestion = card.suggestion();}
@template.items.assets()
@template.parts.heading(title = suggestion.identifier(), lead = card.title(), trail = List.of(new Tab("Suggestions", Link.to("suggestions"))),
    badge = @`@if(card.changes().isEmpty())@template.suggestions.standing(Standing.of(suggestion))@endif`, actions = @`
    @if(suggestion.itemId() != null)<a class="btn btn-default" href="${Grid.link(suggestion.table()).below("item", suggestion.itemId()).url()}">Open your item</a>@endif
`)
@if(!card.changes().isEmpty())<div class="alone">@template.suggestions.review(card)</div>@endif
<div class="halves even">
    @template.parts.panel(title = card.isOwners() ? "All that " + suggestion.supplier() + " sent" : "What you sent", actions = @`@template.parts.time(suggestion.sentAt())`, content = @`
        <dl class="card-body facts">
            @for(Map.Entry<String, JsonNode> field : suggestion.fields().properties())
                <dt>${field.getKey()}</dt>
                <dd>
                    <span class="value me-2">@template.suggestions.value(field.getValue())</span>
                    @if(!card.isOwners() && suggestion.declinedFields().contains(field.getKey()))@template.parts.badge(Tone.WARNING, "Declined")@endif
                </dd>
            @endfor
        </dl>
    `)
    @template.parts.panel(title = "Comments", content = @`
        <ol class="entries">
            @for(Comments.Comment comment : suggestion.comments())
                <li>
                    <div class="d-flex flex-wrap justify-content-between align-items-center gap-2">
                        <span><strong>${comment.sender()}</strong> to ${comment.receiver()}, <span class="text-body-secondary">@template.parts.time(comment.at())</span></span>
                        @if(comment.resolvedBy() != null)@template.parts.badge(Tone.GOOD, "Resolved")
                        @elseif(card.editable())@template.parts.action(card.link().below("comments", comment.id(), "resolve"), "Resolve", null, "btn-sm btn-default")
                        @endif
                    </div>
                    <div class="value">${comment.content()}</div>
                </li>
            @else
                <li class="text-body-secondary">None yet. Both sides see what is written here.</li>
            @endfor
        </ol>
        @if(card.editable())
            <form class="card-body border-top" method="post" action="${card.link().below("comments").url()}">
                @template.parts.errors(page.form())
                @template.parts.textarea(form = page.form(), name = "comment", label = "Your comment", rows = 2)
                <button class="btn btn-default">Send the comment</button>
            </form>
        @endif
    `)
</div>
