@import io.crossdock.web.console.Words
@import io.crossdock.web.console.controls.*
@import java.util.List
@param Member member
@param Rows rows
@param Spot spot
!{List<Spot> all = Rows.of(spot);}
<div class="field">
    @if(!member.label().isEmpty())<div class="form-label">${member.label()}</div>@endif
    @if(!member.hint().isEmpty())<div class="form-text mt-0 mb-2">${member.hint()}</div>@endif
    <div class="${rows.look() == Rows.Look.CARDS ? "row-cards" : "row-lines"}">
        @for(int i = 0; i < all.size(); i++)
            !{Spot row = all.get(i); String which = Words.ofConstant(rows.noun()) + " " + (i + 1);}
            <div role="group" aria-label="${which}">
                <input type="hidden" name="${spot.name()}" value="${spot.texts().get(i)}">
                @if(rows.name() == null)<strong class="row-title">${which}</strong>@else @template.controls.member(rows.name(), row)@endif
                <div class="row-value">@template.controls.member(rows.value(), row)</div>
                <div class="row-tools">
                    <button class="btn btn-sm tool" id="${row.id()}-raise" name="do" value="raise ${row.name()}" disabled="${i == 0}" title="Move up" aria-label="Move up: ${which}">@template.parts.icon("arrow-up")</button>
                    <button class="btn btn-sm tool" name="do" value="remove ${row.name()}" title="Remove" aria-label="Remove: ${which}">@template.parts.icon("x-lg")</button>
                </div>
            </div>
        @endfor
    </div>
    @template.controls.error(spot)
    <div class="actions">
        <button class="btn btn-sm btn-default" id="${spot.id()}-add" name="do" value="add ${spot.name()}" autofocus="${spot.isTouched()}">@template.parts.icon("plus-lg") Add ${rows.noun()}</button>
        @if(all.isEmpty() && !rows.seeds().apply(spot).isEmpty())
            <button class="btn btn-sm btn-default" name="do" value="seed ${spot.name()}">Start from all fields</button>
        @endif
    </div>
</div>
