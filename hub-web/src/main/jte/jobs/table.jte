@import io.crossdock.jobs.ExecutionView
@import io.crossdock.web.console.*
@import io.crossdock.web.console.jobs.Runs
@import java.util.List
@param String label
@param List<ExecutionView> runs
@template.parts.table(label = label, content = @`
    <thead><tr><th>Run</th><th>Status</th><th>Account</th><th>Started</th><th class="number">Took</th></tr></thead>
    <tbody>
    @for(ExecutionView run : runs)
        <tr>
            <td><a class="cell d-block" href="${Runs.link(run.id()).url()}">${run.title() == null ? run.name() : run.title()}</a></td>
            <td>@template.parts.badge(Runs.tone(run.status()), Words.of(run.status()))</td>
            <td>${run.account()}</td>
            <td>@template.parts.time(run.createdAt())</td>
            <td class="number">${Runs.took(run.createdAt(), run.endedAt())}</td>
        </tr>
    @endfor
    </tbody>
`)
