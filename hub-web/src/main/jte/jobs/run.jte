@import io.crossdock.accounts.Permission
@import io.crossdock.jobs.*
@import io.crossdock.jobs.reports.StepView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.*
@param RunPages.RunPage page
!{ExecutionView run = page.run(); Link here = Runs.link(run.id()); boolean open = run.status().isOpen(); boolean starter = run.account().equals(page.caller().account());}
@template.items.assets()
@template.parts.live(id = "run", from = here, seconds = (open ? 1 : 0), content = @`
    @template.parts.heading(title = (run.title() != null ? run.title() : run.name()), trail = Runs.tabs().subList(0, 2),
        badge = @`<span role="status">@template.parts.badge(Runs.tone(run.status()), Words.of(run.status()))</span>`, actions = @`
        @if(page.caller().may(Permission.OPERATE) && open)
            @template.parts.action(here.below("cancel"), "Cancel the run", "It stops where it is. What its tasks have done so far stays done.", "btn-risky")
        @elseif(page.caller().may(Permission.OPERATE) && starter && run.status() == ExecutionView.State.FAILED)
            @template.parts.action(here.below("retry"), "Retry", null, "btn-primary")
        @endif
        @if(!open && run.version() != null)<a class="btn btn-default" href="${Runs.linkOfJob(run.name()).url()}">Run it again</a>@endif
        @if(run.tasks() != null)
            <a class="btn btn-default" href="${here.below("report").with("format", "xml").url()}">@template.parts.icon("download") Report as XML</a>
            <a class="btn btn-default" href="${here.below("report").with("format", "json").url()}">@template.parts.icon("download") As JSON</a>
        @endif
    `)
    @if(run.error() != null)@template.parts.notice(tone = run.status() == ExecutionView.State.FAILED ? Tone.BAD : Tone.QUIET, content = @`<span class="value">${run.error()}</span>`)@endif
    @if(open)
        <div class="mb-3">
            @template.parts.progress("Tasks that have ended", page.stepsEnded(), page.steps().isEmpty() ? 0 : page.steps().size() + page.upcoming().size())
            <div class="text-body-secondary">${run.status() == ExecutionView.State.PENDING ? "It waits for its turn in the pipeline." : "It is running."} You can leave this page; it goes on.</div>
        </div>
    @endif
    <div class="halves ${run.tasks() == null ? "even" : "wide-first"}">
        <div>
            @template.jobs.values("Result", run.output())
            @if(run.tasks() != null)
                @template.parts.panel(title = page.steps().size() > page.latestSteps().size() ? "The latest of " + Words.count(page.steps().size(), "task") : "Tasks", content = @`
                    <ol class="tasks">
                        @for(StepView step : page.latestSteps())
                            <li class="${Runs.tone(step.status()).css()}">
                                <div>
                                    <a href="${here.below("tasks", step.number()).url()}">${step.reference()}</a>
                                    <div class="small text-body-secondary">${step.task()}${step.lines() > 0 ? ", " + Words.count(step.lines(), "line") + " in the report" : ""}</div>
                                    @if(step.error() != null)<div class="value toned">${step.error()}</div>@endif
                                </div>
                                <span class="number text-body-secondary">${Runs.took(step.startedAt(), step.endedAt())}</span>
                                @template.parts.badge(Runs.tone(step.status()), Words.of(step.status()))
                            </li>
                        @endfor
                        @for(Outlooks.Upcoming task : page.upcoming())
                            <li class="upcoming text-body-secondary"><div>${task.reference()}<div class="small">${task.task()}</div></div><span>${open ? "To come" : "Not reached"}</span></li>
                        @endfor
                    </ol>
                `)
            @else
                @template.jobs.values("What you gave it", run.input())
            @endif
        </div>
        <div>
            <div class="card card-body">
                <dl class="facts">
                    <dt>Run</dt><dd>@if(starter)<a href="${Link.to("events", run.id()).url()}">Event ${run.id()}</a>@else${run.id()}@endif</dd>
                    <dt>Account</dt><dd>${run.account()}</dd>
                    @if(run.version() != null)<dt>Version</dt><dd>${run.version()}</dd>@endif
                    <dt>Started</dt><dd>@template.parts.time(run.createdAt())</dd>
                    @if(run.endedAt() != null)<dt>Took</dt><dd>${Runs.took(run.createdAt(), run.endedAt())}</dd>@endif
                    @if(run.tasks() == null)<dt>Tasks</dt><dd>Only the job's owner sees inside it.</dd>@endif
                </dl>
            </div>
            @if(run.tasks() != null)@template.jobs.values("What you gave it", run.input())@endif
        </div>
    </div>
`)
