@import io.crossdock.accounts.Accounts
@import io.crossdock.accounts.Caller
@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.AccountPages
@param AccountPages.Listing page
@template.admin.head(page.caller(), "Accounts")
@if(page.opened() != null)@template.admin.secret("The account " + page.opened().key() + " is open, and this is its first API key.", page.opened().apiKey())@endif
<div class="beside">
  @template.parts.panel(title = "Organisations on this hub", content = @`
    @template.parts.table(label = "Accounts", id = "accounts", content = @`
      <thead><tr><th>Account</th><th>Allowed hosts</th></tr></thead>
      <tbody>
        @for(Accounts.Listed account : page.accounts())
          <tr>
            <td><a href="${Link.to("admin", "accounts", account.key()).url()}">${account.key()}</a></td>
            <td>@if(account.allowedHosts().isEmpty())<span class="text-body-secondary">${account.key().equals(Caller.MAIN_ACCOUNT) ? "Any" : "None"}</span>@else${String.join(", ", account.allowedHosts())}@endif</td>
          </tr>
        @endfor
      </tbody>
    `)
  `)
  @template.parts.panel(title = "Open an account", content = @`
    <form class="card-body" method="post" action="/console/admin/accounts">
      @template.parts.errors(page.form())
      @template.parts.field(form = page.form(), name = "key", label = "Account", required = true, help = "In lower case, such as acme. It sees only what is shared with it.")
      @template.parts.field(form = page.form(), name = "name", label = "Its first admin", required = true)
      @template.parts.field(form = page.form(), name = "password", label = "First password", type = "password", autocomplete = "new-password", required = true, help = "At least 12 characters.")
      <button class="btn btn-primary">Open account</button>
    </form>
  `)
</div>
