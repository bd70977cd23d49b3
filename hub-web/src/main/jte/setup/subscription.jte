@import io.crossdock.accounts.Permission
@import io.crossdock.delivery.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.setup.*
@param FlowPages.SubscriptionPage page
!{Link here = page.subscription().link(); Link act = here.below("actions"); SubscriptionViews.View view = page.view();}
!{boolean active = view.state() == SubscriptionState.ACTIVE; boolean operates = page.caller().may(Permission.OPERATE);}
@template.setup.assets()
@template.parts.heading(title = view.name(), lead = page.subscription().description(), trail = Kind.SUBSCRIPTIONS.trail(),
    badge = @`@template.parts.badge(active ? Tone.GOOD : Tone.WARNING, Words.of(view.state()))`, actions = @`
    @if(operates && active)
        @if(!page.pulled())@template.parts.action(act.below("run"), "Run now")@endif
        @template.parts.action(act.below("pause"), "Pause")
        @template.parts.action(act.below("resend"), "Send everything again", "Every record that the topic holds is sent to the target again, changed or not.")
        @template.parts.action(act.below("disable"), "Disable", "It gets no new events until it is resumed, and misses whatever is published meanwhile. A pause misses nothing.", "btn-risky")
    @elseif(operates)
        @template.parts.action(act.below("resume"), "Resume", null, "btn-primary")
    @endif
    <a class="btn btn-default" href="${here.below("edit").url()}">${page.caller().may(Permission.ADMINISTER) ? "Edit" : "Settings"}</a>
`)
@template.parts.live(id = "state", from = here, seconds = 2, content = @`
    @if(view.blockedBy() != null)
        @template.parts.notice(tone = Tone.BAD, content = @`Everything waits behind <a href="${Link.to("events", view.blockedBy()).url()}">event ${view.blockedBy()}</a>, which failed. Reprocess or discard it.`)
    @elseif(view.failingSince() != null)
        @template.parts.notice(tone = Tone.WARNING, content = @`Attempts have been failing since @template.parts.time(view.failingSince()). The hub keeps trying.<div class="value">${view.lastError()}</div>`)
    @endif
    @if(page.owed())
        @template.parts.notice(tone = Tone.WARNING, content = @`Some records have not arrived. <a href="${Link.to("events", "owed", view.name()).url()}">See which, and why</a>`)
    @endif
    <div class="halves">
        <div class="card card-body align-self-start">
            <dl class="facts">
                @template.setup.facts(page.subscription())
                @if(page.folder() != null)<dt>Writes to</dt><dd><code>${page.folder()}</code> in the hub's data folder</dd>@endif
                <dt>Waiting</dt><dd>${view.pending() == 0 ? "Nothing" : Words.count(view.pending(), "delivery")}</dd>
                @if(view.nextRunAt() != null)<dt>Next run</dt><dd>@template.parts.time(view.nextRunAt())</dd>@endif
            </dl>
        </div>
        @template.setup.recent("Latest deliveries", Link.to("events").with("subscription", view.name()), page.recent(), "Each publication to its topic leads to a delivery.")
    </div>
`)
