@import io.crossdock.operations.EventView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.setup.Counts
@import java.util.List
@param String title
@param Link all
@param List<EventView> events
@param String none
@template.parts.panel(title = title, actions = @`<a class="btn btn-sm btn-default" href="${all.url()}">All events</a>`, content = @`
    @if(events.isEmpty())
        @template.parts.empty("hourglass", "None yet", none)
    @else
        @template.parts.table(label = title, content = @`
            <thead><tr><th>Event</th><th>Status</th><th>Records</th><th>Time</th></tr></thead>
            <tbody>
            @for(EventView event : events)
                <tr>
                    <td><a href="${Link.to("events", event.id()).url()}">${event.id()}</a></td>
                    <td>@template.parts.status(event.status(), event.statusName())</td>
                    <td>${Counts.inWords(event.counts())}</td>
                    <td>@template.parts.time(event.updatedAt())</td>
                </tr>
            @endfor
            </tbody>
        `)
    @endif
`)
