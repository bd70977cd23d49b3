@import io.crossdock.jobs.JobView
@import io.crossdock.web.console.jobs.*
@param JobPages.JobList page
@template.jobs.heading(tab = "Jobs", lead = "Ready-made work that you start with a short form, or that runs on a schedule.", actions = @`
    @if(page.administers())<a class="btn btn-primary" href="/console/jobs/import">Import a job</a>@endif
`)
<div class="card">
    @if(page.jobs().isEmpty())
        @template.parts.empty("play-circle", "No job yet", "An admin imports jobs. One that another account shares with you appears here too.")
    @else
        @template.parts.table(label = "Jobs", content = @`
            <thead><tr><th>Job</th><th>Sharing</th><th>Next run</th><th><span class="visually-hidden">Actions</span></th></tr></thead>
            <tbody>
            @for(JobView job : page.jobs())
                <tr>
                    <td class="named"><a href="${Runs.linkOfJob(job.key()).url()}">${Runs.title(job)}</a><div class="small text-body-secondary">${job.description() == null ? job.key() : job.description()}</div></td>
                    <td>${job.sharedWith() == null ? "From " + job.key().replaceFirst(":.*", "") : job.sharedWith().isEmpty() ? "Only yours" : "With " + String.join(", ", job.sharedWith())}</td>
                    <td>@template.parts.time(job.nextRun())</td>
                    <td class="text-end"><a class="btn btn-sm btn-default" href="${Runs.linkOfJob(job.key()).url()}" aria-label="Open ${Runs.title(job)}">Open</a></td>
                </tr>
            @endfor
            </tbody>
        `)
    @endif
</div>
