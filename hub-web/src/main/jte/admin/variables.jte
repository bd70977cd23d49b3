@import io.crossdock.accounts.Variables
@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.VariablePages
@param VariablePages.Listing page
@template.admin.head(page.caller(), "Variables")
<div class="beside">
  @template.parts.panel(title = "Variables and secrets", content = @`
    @if(page.variables().isEmpty())
      @template.parts.empty(icon = "braces", title = "No variables yet", text = "Keep passwords and addresses here, and name them in connections and jobs.")
    @else
      @template.parts.table(label = "Variables", id = "variables", content = @`
        <thead><tr><th>Key</th><th>Value</th><th><span class="visually-hidden">Actions</span></th></tr></thead>
        <tbody>
          @for(Variables.Shown variable : page.variables())
            <tr>
              <td><a href="${Link.to("admin", "variables").with("key", variable.key()).url()}">${variable.key()}</a></td>
              <td>@if(variable.secret())<span class="text-body-secondary text-nowrap">@template.parts.icon("lock") Protected</span>@else<span class="value">${Words.excerpt(variable.value())}</span>@endif</td>
              <td class="text-end">@template.parts.action(to = Link.to("admin", "variables", variable.key(), "remove"), label = "Remove", css = "btn-sm btn-risky", consequence = "The value of " + variable.key() + " is lost. Connections and jobs that name it fail until it is set again.")</td>
            </tr>
          @endfor
        </tbody>
      `)
    @endif
  `)
  @template.parts.panel(title = "Set a variable", content = @`
    <form class="card-body" method="post" action="/console/admin/variables">
      @template.parts.errors(page.form())
      @template.parts.field(form = page.form(), name = "key", label = "Key", required = true, help = "A connection names it as $" + "{variables.KEY}. An existing key gets the new value.")
      @template.parts.textarea(form = page.form(), name = "value", label = "Value", rows = 2, required = true, css = "font-monospace")
      @template.parts.check(form = page.form(), name = "protected", label = "Protected", help = "Encrypted, and never shown again.")
      <button class="btn btn-primary">Set variable</button>
    </form>
  `)
</div>
