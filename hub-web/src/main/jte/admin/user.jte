@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.UserPages
@import java.util.List
@param UserPages.One page
!{String name = page.user().name(); Link link = Link.to("admin", "users", name);}
<link rel="stylesheet" href="/assets/admin.css">
@template.parts.heading(title = name, trail = List.of(new Tab("Users", Link.to("admin", "users"))), actions = @`
  <a class="btn btn-default" href="${Link.to("admin", "audit").with("by", name).url()}">What they did</a>
  @template.parts.action(to = link.below("remove"), label = "Remove user", css = "btn-risky", consequence = name + " is logged out at once and can no longer log in. What they did stays in the audit log.")
`)
<div class="narrow">
  @template.parts.panel(title = "Role", content = @`
    <form class="card-body" method="post" action="${link.below("role").url()}">
      @template.parts.errors(page.grant())
      @template.admin.grant(page.grant(), page.applications())
      <button class="btn btn-primary">Change role</button>
    </form>
  `)
  @template.parts.panel(title = "Password", content = @`
    <form class="card-body" method="post" action="${link.below("password").url()}">
      @template.parts.errors(page.password())
      @template.parts.field(form = page.password(), name = "password", label = "New password", type = "password", autocomplete = "new-password", required = true, help = "At least 12 characters.")
      <button class="btn btn-default" data-confirm="The old password stops working, and ${name} is logged out everywhere.">Set password</button>
    </form>
  `)
</div>
