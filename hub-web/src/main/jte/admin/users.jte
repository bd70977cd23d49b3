@import io.crossdock.accounts.SingleSignOn
@import io.crossdock.accounts.Users
@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.UserPages
@param UserPages.Listing page
@template.admin.head(page.caller(), "Users")
<div class="beside">
  @template.parts.panel(title = "People who log in to " + page.caller().account(), content = @`
    @template.parts.table(label = "Users", id = "users", content = @`
      <thead><tr><th>Name</th><th>Role</th><th>Added</th><th>Last login</th></tr></thead>
      <tbody>
        @for(Users.User user : page.users())
          <tr>
            <td><a href="${Link.to("admin", "users", user.name()).url()}">${user.name()}</a></td>
            <td>${Words.of(user.role())} ${user.application()}</td>
            <td>@template.parts.time(user.createdAt())</td>
            <td>@template.parts.time(user.lastLoginAt())</td>
          </tr>
        @endfor
      </tbody>
    `)
  `)
  @template.parts.panel(title = "Add a user", content = @`
    <form class="card-body" method="post" action="/console/admin/users">
      @template.parts.errors(page.form())
      @template.parts.field(form = page.form(), name = "name", label = "User name", required = true, help = "A short name or a mail address.")
      @template.parts.field(form = page.form(), name = "password", label = "First password", type = "password", autocomplete = "new-password", required = !SingleSignOn.isOffered(), help = "At least 12 characters. " + (SingleSignOn.isOffered() ? "Without one, they log in by single sign-on only." : "They can change it once logged in."))
      @template.admin.grant(page.form(), page.applications())
      <button class="btn btn-primary">Add user</button>
    </form>
  `)
</div>
