@import io.crossdock.accounts.Permission
@import io.crossdock.jobs.*
@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.*
@param JobPages.JobPage page
!{JobView job = page.job(); Link here = Runs.linkOfJob(job.key()); boolean own = job.pipeline() != null;}
@template.items.assets()
@template.parts.heading(title = Runs.title(job), lead = job.description(), trail = Runs.tabs().subList(0, 1), actions = @`
    @if(own)<a class="btn btn-default" href="${Link.to("setup", "jobs", job.key()).url()}">Schedule and sharing</a>@endif
`)
<div class="halves">
    <div>
        @template.parts.panel(title = "Run it", content = @`
            <form class="card-body" method="post" action="${here.url()}" enctype="multipart/form-data">
                @template.parts.errors(page.form())
                @for(int i = 0; i < job.userInputs().size(); i++)
                    @template.jobs.input(job.userInputs().get(i), page.form(), "input-" + i)
                @else
                    <p>It asks for nothing.</p>
                @endfor
                @if(!own)<p class="form-text">It belongs to ${job.key().replaceFirst(":.*", "")}, and works on your data with your rights.</p>@endif
                @if(page.caller().may(Permission.OPERATE))<button class="btn btn-primary">@template.parts.icon("play-fill") Run</button>@else<p class="mb-0">Your role does not allow running jobs.</p>@endif
            </form>
        `)
        @if(!page.versions().isEmpty())
            @template.parts.panel(title = "Versions", content = @`
                @template.parts.table(label = "Versions", content = @`
                    <tbody>
                    @for(Versions.Version version : page.versions())
                        <tr>
                            <td>${version.version()}</td><td>@template.parts.time(version.importedAt())</td><td>${version.importedBy()}</td>
                            <td class="text-end"><a href="${here.below("export").with("version", version.version()).url()}">Download</a></td>
                        </tr>
                    @endfor
                    </tbody>
                `)
            `)
        @endif
    </div>
    @template.parts.live(id = "runs", from = here, content = @`
        @template.parts.panel(title = "Latest runs", actions = @`<a class="btn btn-sm btn-default" href="${Link.to("jobs", "runs").with("job", job.key()).url()}">All runs</a>`, content = @`
            @if(page.runs().isEmpty())@template.parts.empty("clock-history", "It has not run yet")@else @template.jobs.table("Latest runs", page.runs())@endif
        `)
    `)
</div>
