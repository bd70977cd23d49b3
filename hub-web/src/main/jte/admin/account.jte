@import io.crossdock.web.console.*
@import io.crossdock.web.console.admin.AccountPages
@import java.util.List
@param AccountPages.One page
@template.parts.heading(title = page.key(), trail = List.of(new Tab("Accounts", Link.to("admin", "accounts"))))
<form class="card card-body narrow" method="post" action="${Link.to("admin", "accounts", page.key()).url()}">
  @template.parts.errors(page.form())
  @template.parts.textarea(form = page.form(), name = "hosts", label = "Allowed hosts", rows = 6, css = "font-monospace", help = "What its connections may reach, one a line: shop.example, shop.example:443 or 10.1.0.0/16:5432. The account main reaches any host.")
  <div class="actions"><button class="btn btn-primary">Save hosts</button></div>
</form>
