@import io.crossdock.exchange.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param InboxPages.Sends sends
@template.parts.heading("Suggestions", "Each time that a supplier sent items.")
@template.parts.tabs(sends.tabs(), "Sends")
<div class="card">
    @if(sends.page().items().isEmpty())
        @template.parts.empty("send", "Nothing has been sent yet")
    @else
        @template.parts.table(label = "Sends", content = @`
            <thead><tr><th>Sent</th><th>Supplier</th><th>By</th><th>Table</th><th class="number">Items</th><th>State</th></tr></thead>
            <tbody>
            @for(Sendings.SendingView send : sends.page().items())
                <tr>
                    <td><a href="${Link.to("suggestions").with("status", "All").with("sending", send.id()).url()}">@template.parts.time(send.at())</a></td>
                    <td>${send.supplier()}</td><td>${send.sender()}</td><td>${send.table()}</td><td class="number">${Words.number(send.items())}</td>
                    <td>@template.parts.badge(tone = send.state() == State.COLLECTED ? Tone.GOOD : Tone.QUIET, text = Words.of(send.state()))</td>
                </tr>
            @endfor
            </tbody>
        `)
        @template.parts.pager(sends.here(), sends.page().next())
    @endif
</div>
