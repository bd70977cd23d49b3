@import io.crossdock.catalog.Definitions
@import io.crossdock.drafting.Diffs
@import io.crossdock.web.console.*
@import io.crossdock.web.console.setup.*
@import java.util.List
@param ImportPages.Import page
@template.setup.assets()
@template.parts.heading(title = "Import definitions", trail = List.of(new Tab("Set-up", Link.to("setup"))),
    lead = "A YAML document creates or replaces what it names, and leaves the rest alone. You see what would change first.")
<div class="editor">
    @if(page.diffs() != null && page.changed().isEmpty())
        @template.parts.notice(Tone.GOOD, @`The hub already is as this document says.`)
    @elseif(page.diffs() != null)
        @for(Diffs.Diff diff : page.changed())
            @template.parts.panel(title = Words.ofConstant(Kind.named(diff.section()).map(Kind::noun).orElse(diff.section())) + " " + diff.name(), actions = @`
                @if(diff.change() == Definitions.Change.CREATED)@template.parts.badge(Tone.GOOD, "New")@else @template.parts.badge(Tone.WARNING, "Changes")@endif
            `, content = @`
                @if(!diff.differences().isEmpty())
                    @template.parts.table(label = "Changes to " + diff.name(), content = @`
                        <thead><tr><th>Setting</th><th>Now</th><th>Then</th></tr></thead>
                        <tbody class="diff">
                        @for(Diffs.Difference difference : diff.differences())
                            <tr>
                                <td><code>${difference.path()}</code></td>
                                <td>@if(difference.from() == null)–@else<del>${ImportPages.Import.text(difference.from())}</del>@endif</td>
                                <td>@if(difference.to() == null)–@else<ins>${ImportPages.Import.text(difference.to())}</ins>@endif</td>
                            </tr>
                        @endfor
                        </tbody>
                    `)
                @elseif(diff.change() == Definitions.Change.UPDATED)
                    <div class="card-body">Only a secret, or the order of its settings, changes.</div>
                @endif
            `)
        @endfor
        <form class="actions mb-4" method="post" action="/console/setup/import/apply" enctype="multipart/form-data">
            <input type="hidden" name="yaml" value="${page.form().value("yaml")}">
            <button class="btn btn-primary">Apply these changes</button>
            <span class="text-body-secondary">${Words.count(page.diffs().size() - page.changed().size(), "definition")} in the document would stay the same.</span>
        </form>
    @endif
    <form class="card card-body" method="post" action="/console/setup/import" enctype="multipart/form-data">
        @template.parts.errors(page.form())
        @template.setup.drop(page.form(), "Drop a YAML or JSON file here, or paste its text below.")
        @template.parts.textarea(form = page.form(), name = "yaml", label = "Document", rows = 10, css = "code")
        <div class="actions"><button class="btn ${page.diffs() == null ? "btn-primary" : "btn-default"}">Show what would change</button></div>
    </form>
</div>
