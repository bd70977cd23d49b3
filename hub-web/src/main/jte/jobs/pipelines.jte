@import io.crossdock.jobs.Pipelines
@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.*
@param RunPages.Queues queues
@template.jobs.heading(tab = "Pipelines", lead = "A pipeline runs one job at a time, in the order of arrival.", actions = @`
    @if(queues.administers())<a class="btn btn-default" href="/console/setup/pipelines">Set up pipelines</a>@endif
`)
@template.parts.live(id = "queues", from = Link.to("jobs", "pipelines"), content = @`
    @for(Pipelines.View pipeline : queues.pipelines())
        @template.parts.panel(title = pipeline.name(), actions = @`
            @template.parts.badge(pipeline.length() > 0 ? Tone.BUSY : Tone.QUIET, pipeline.length() > 0 ? Words.count(pipeline.length(), "run") + " in line" : "Idle")
        `, content = @`
            @if(pipeline.queue().isEmpty())<div class="card-body text-body-secondary">Nothing runs or waits.</div>
            @else @template.jobs.table("Queue of " + pipeline.name(), pipeline.queue())
            @endif
        `)
    @else
        <div class="card">@template.parts.empty("list-ol", "No pipeline of your own", "An imported job gets one. A shared job runs in its owner's.")</div>
    @endfor
`)
