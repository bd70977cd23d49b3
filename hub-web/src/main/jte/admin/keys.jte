@import io.crossdock.accounts.ApiKeys
@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.KeyPages
@param KeyPages.Listing page
@template.admin.head(page.caller(), "API keys")
@if(page.issued() != null)@template.admin.secret("This is the key " + page.issued().name() + ".", page.issued().apiKey())@endif
<div class="beside">
  @template.parts.panel(title = "Keys for REST, the broker and the command line", content = @`
    @template.parts.table(label = "API keys", id = "keys", content = @`
      <thead><tr><th>Name</th><th>Role</th><th>Created</th><th><span class="visually-hidden">Actions</span></th></tr></thead>
      <tbody>
        @for(ApiKeys.Key key : page.keys())
          <tr>
            <td class="fw-semibold">${key.name()}</td>
            <td>${Words.of(key.role())} ${key.application()}</td>
            <td>@template.parts.time(key.createdAt())</td>
            <td class="text-end">
              @if(key.retiresAt() == null)
                @template.parts.action(to = Link.to("admin", "keys", key.name(), "rotate"), label = "Rotate", css = "btn-sm btn-default", consequence = key.name() + " gets a new secret. The old one works for one more day.")
              @else
                <span class="text-body-secondary me-2">Retires @template.parts.time(key.retiresAt())</span>
              @endif
              @template.parts.action(to = Link.to("admin", "keys", key.name(), "revoke"), label = "Revoke", css = "btn-sm btn-risky", consequence = "Whatever uses the key " + key.name() + " is shut out of REST and the broker at once. This cannot be undone.")</td>
          </tr>
        @endfor
      </tbody>
    `)
  `)
  @template.parts.panel(title = "Create a key", content = @`
    <form class="card-body" method="post" action="/console/admin/keys">
      @template.parts.errors(page.form())
      @template.parts.field(form = page.form(), name = "name", label = "Name", required = true, help = "Histories and the audit log show it.")
      @template.admin.grant(page.form(), page.applications())
      <button class="btn btn-primary">Create key</button>
    </form>
  `)
</div>
