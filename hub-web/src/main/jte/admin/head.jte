@import io.crossdock.accounts.Caller
@import io.crossdock.web.console.admin.AdminTabs
@param Caller caller
@param String tab
<link rel="stylesheet" href="/assets/admin.css">
@template.parts.heading(title = "Administration")
@template.parts.tabs(AdminTabs.of(caller), tab)
