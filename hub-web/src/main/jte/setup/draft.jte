@import gg.jte.Content
@import io.crossdock.web.console.Link
@import io.crossdock.web.console.Tone
@import io.crossdock.web.console.controls.*
@import io.crossdock.web.console.setup.Draft
@import java.time.ZoneId
@param Draft draft
@param Link action
@param Content before
@param Content buttons
@param boolean editable = true
<form class="editor" id="editor" method="post" action="${action.url()}" novalidate hx-post="${action.url()}" hx-trigger="submit, change target:.leads"
      hx-select="#editor" hx-target="this" hx-swap="outerHTML" hx-sync="this:queue last" hx-disinherit="*">
    <%-- Enter presses a form's first button. --%>
    <button name="do" value="save" hidden></button>
    @if(!draft.otherErrors().isEmpty())
        <div id="editor-errors" tabindex="-1" role="alert">@template.parts.notice(Tone.BAD, @`@for(String error : draft.otherErrors())<div>${error}</div>@endfor`)</div>
    @endif
    <fieldset class="${editable ? null : "read-only"}" data-read-only="${editable ? null : "true"}">
        ${before}
        @template.controls.member(Member.setting("", "", draft.control()), draft.root())
    </fieldset>
    <div class="save-bar">${buttons}</div>
    <input type="hidden" name="complete" value="true">
</form>
<datalist id="zones">@for(String zone : ZoneId.getAvailableZoneIds().stream().filter(id -> id.matches("(A|E[u]|I|P)[a-z]+/.*")).sorted().toList())<option value="${zone}"></option>@endfor</datalist>
