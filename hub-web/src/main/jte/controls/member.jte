@import io.crossdock.web.console.controls.*
@param Member member
@param Spot group
@param String row = null
<%-- In a row, only the first one's labels are shown. --%>
!{Spot spot = member.in(group); Control control = member.control() instanceof Shaped shaped ? shaped.inner() : member.control();}
@if(member.isShown(group))
    @if(control instanceof Input input)
        @template.controls.input(member, input, spot)
    @elseif(control instanceof Secret secret)
        @template.controls.secret(member, secret, spot)
    @elseif(control instanceof Group inner)
        @template.controls.group(member, inner, spot)
    @elseif(control instanceof Rows rows)
        @template.controls.rows(member, rows, spot)
    @elseif(control instanceof Cases cases)
        @template.controls.cases(member, cases, spot)
    @elseif(control instanceof Note note)
        @template.controls.note(note, spot)
    @endif
@endif
