@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.Runs
@param Form form
@template.items.assets()
@template.parts.heading(title = "Import a job", lead = "A job with a key that you have already becomes its next version.", trail = Runs.tabs().subList(0, 1))
<form class="card card-body narrow" method="post" action="/console/jobs/import" enctype="multipart/form-data">
    @template.parts.errors(form)
    @template.setup.drop(form, "A job.json, or a ZIP that holds it beside its assets.")
    @template.parts.field(form = form, name = "pipeline", label = "Pipeline", placeholder = "One of its own", help = "Jobs in one pipeline take turns.")
    @template.parts.field(form = form, name = "shareWith", label = "Accounts that may run it", help = "With commas between them")
    <div class="actions"><button class="btn btn-primary">Import the job</button></div>
</form>
