@import io.crossdock.web.console.Choice
@import io.crossdock.web.console.controls.*
@import io.crossdock.web.console.controls.Input.Widget
@import java.util.List
@param Member member
@param Input input
@param Spot spot
!{Widget widget = input.widget(); String id = spot.id(); String invalid = spot.error() == null ? null : "true";}
@if(widget == Widget.CHECKBOX)
    <div class="field form-check">
        <input class="form-check-input" type="checkbox" id="${id}" name="${spot.name()}" value="true" checked="${input.isSet(spot)}" aria-describedby="${id}-note">
        <label class="form-check-label" for="${id}">${member.label()}</label>
        @template.controls.remarks(member, spot)
    </div>
@elseif(widget == Widget.CHECKBOXES)
    <fieldset class="field" aria-describedby="${id}-note">
        @if(!member.label().isEmpty())<legend class="form-label">${member.label()}</legend>@endif
        @for(Choice choice : input.options(spot))
            <label class="pick"><input class="form-check-input" type="checkbox" name="${spot.name()}" value="${choice.value()}" checked="${spot.texts().contains(choice.value())}"> ${choice.label()}</label>
        @endfor
        @template.controls.remarks(member, spot)
    </fieldset>
@else
    <div class="field">
        <label class="form-label" for="${id}">${member.label()}</label>
        @if(widget.isSelect())
            <select class="form-select ${widget == Widget.LEADING_SELECT ? "leads" : ""}" id="${id}" name="${spot.name()}" autofocus="${spot.isTouched()}" aria-invalid="${invalid}" aria-describedby="${id}-note">
                @for(Choice choice : input.options(spot))
                    <option value="${choice.value()}" selected="${spot.texts().contains(choice.value())}">${choice.label()}</option>
                @endfor
            </select>
        <%-- A line would drop the breaks of a text that has some. --%>
        @elseif(widget == Widget.AREA || spot.text().contains("\n"))
            <textarea class="form-control" id="${id}" name="${spot.name()}" rows="${Math.max(1, Math.min(8, spot.text().lines().count()))}" placeholder="${input.preset()}" aria-invalid="${invalid}" aria-describedby="${id}-note">${"\n" + spot.text()}</textarea>
        @else
            !{List<Choice> suggestions = input.offered().apply(spot);}
            <input class="form-control ${widget == Widget.CODE ? "code" : ""}" id="${id}" name="${spot.name()}" value="${spot.text()}" placeholder="${input.preset()}" autocomplete="off" spellcheck="false"
                   list="${widget == Widget.ZONE ? "zones" : suggestions.isEmpty() ? null : id + "-list"}" autofocus="${spot.isTouched()}" aria-invalid="${invalid}" aria-describedby="${id}-note">
            @if(!suggestions.isEmpty())
                <datalist id="${id}-list">@for(Choice choice : suggestions)<option value="${choice.value()}">${choice.label()}</option>@endfor</datalist>
            @endif
        @endif
        @template.controls.remarks(member, spot)
    </div>
@endif
