@import io.crossdock.exchange.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@import java.util.Locale
@param Card card
!{SuggestionView suggestion = card.suggestion(); String id = "suggestion-" + suggestion.id();}
<form class="card review" id="${id}" hx-post="${card.link().below("decide").url()}" hx-swap="outerHTML" aria-labelledby="${id}-title">
    <div class="card-header">
        <div class="d-flex flex-wrap align-items-center column-gap-2">
            @if(card.isReviewable())<input class="form-check-input mt-0" type="checkbox" form="ticked" name="ticked" value="${suggestion.id()}" data-row aria-label="Tick ${suggestion.identifier()}">@endif
            <h2 id="${id}-title"><a href="${card.link().url()}">${suggestion.identifier()}</a></h2>
            <span class="cell">${card.title()}</span>
            <span class="text-body-secondary">from ${suggestion.supplier()}, @template.parts.time(suggestion.sentAt())</span>
        </div>
        <div class="actions">
            <a class="btn btn-sm tool" href="${card.link().url()}" id="${id}-comments">@template.parts.icon("chat-left-text") ${suggestion.comments().isEmpty() ? "Comment" : Words.count(suggestion.comments().size(), "comment")}</a>
            @if(card.isReviewable())
                <button class="btn btn-sm btn-default" id="${id}-declined" name="decline" value="">Decline all</button>
                <button class="btn btn-sm btn-primary" id="${id}-accepted" name="accept" value="">Accept all</button>
            @else
                <%-- What takes a button's place has its id, and so gets the focus. --%>
                <span id="${id}-${suggestion.status() == SuggestionStatus.DECLINED ? "declined" : "accepted"}" tabindex="-1">@template.suggestions.standing(Standing.of(suggestion))</span>
            @endif
        </div>
    </div>
    <div class="changes">
        <div class="changes-head" aria-hidden="true"><span>Field</span><span>Yours</span><span>Suggested</span></div>
        @for(SuggestionView.FieldChange change : card.changes())
            !{String row = id + "-" + card.changes().indexOf(change); String decided = change.decision() == null ? null : change.decision().name().toLowerCase(Locale.ROOT);}
            <div class="${decided}" role="group" aria-label="${change.field()}">
                <strong>${change.field()}</strong>
                <div>
                    <span class="visually-hidden">Yours:</span><span class="yours">@template.suggestions.value(value = change.decision() == null ? change.current() : change.was())</span>
                    @if(change.conflict())<div class="small toned tone-warning mt-1">Changed since this came in, from @template.suggestions.value(change.was())</div>@endif
                </div>
                <div>
                    <span class="visually-hidden">Suggested:</span><span class="suggested">@template.suggestions.value(change.suggested())</span>
                    @for(SuggestionView.Alternative other : change.alternatives())
                        <div class="small text-body-secondary mt-1"><a href="${Link.to("suggestions", other.suggestionId()).url()}">${other.supplier()}</a> suggests @template.suggestions.value(other.suggested())</div>
                    @endfor
                </div>
                <div class="actions justify-content-end">
                    @if(change.decision() != null)
                        <span id="${row}-${decided}" tabindex="-1">@template.parts.badge(tone = change.decision() == Decision.ACCEPTED ? Tone.GOOD : Tone.WARNING, text = Words.of(change.decision()))</span>
                    @elseif(card.isReviewable())
                        <button class="btn btn-sm btn-default" id="${row}-declined" name="decline" value="${change.field()}" aria-label="Decline ${change.field()}">Decline</button>
                        @if(change.conflict())
                            <button class="btn btn-sm btn-risky" id="${row}-accepted" name="overwrite" value="${change.field()}" data-confirm="${change.field()} was changed after this suggestion came in. That change will be lost.">Overwrite</button>
                        @else
                            <button class="btn btn-sm btn-default" id="${row}-accepted" name="accept" value="${change.field()}" aria-label="Accept ${change.field()}">Accept</button>
                        @endif
                    @endif
                </div>
            </div>
        @endfor
    </div>
</form>
