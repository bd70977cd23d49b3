@import io.crossdock.accounts.Permission
@import io.crossdock.web.console.overview.OverviewPages
@param OverviewPages.Welcome page
<link rel="stylesheet" href="/assets/overview.css">
@template.parts.heading(title = "Welcome to Crossdock", lead = "Publish data once. Every subscriber gets its share, and you can see where each record went.")
@if(!page.concerns().isEmpty())@template.overview.concerns(page.concerns())@endif
@if(page.hasItems())
  @template.parts.panel(title = "Work with items", content = @`
    <div class="card-body">
      <p>Your account has item tables. Keep items there, follow the suggestions between supplier and distributor, and run jobs on them.</p>
      <div class="actions">
        <a class="btn btn-primary" href="/console/items">Open the items</a>
        <a class="btn btn-default" href="/console/suggestions">See suggestions</a>
        <a class="btn btn-default" href="/console/jobs">Run a job</a>
      </div>
    </div>
  `)
@endif
@template.parts.panel(title = "From a file to a first delivery", content = @`
  <div class="card-body">
    <ol class="steps">
      <li><strong>Drop a file</strong>CSV, Excel, JSON or XML. The hub reads it and proposes a topic with its fields and key.</li>
      <li><strong>Say who gets it</strong>A folder, a database or a web service subscribes, and takes the records that it needs.</li>
      <li><strong>Watch it arrive</strong>This page becomes a live map, and tells you when something needs you.</li>
    </ol>
    @if(page.caller().may(Permission.ADMINISTER))
      <div class="actions">
        <a class="btn ${page.hasItems() ? "btn-default" : "btn-primary"}" href="/console/setup/start">Start with a file</a>
        <a class="btn btn-default" href="/console/setup/import">Import definitions</a>
      </div>
    @else
      <p class="mb-0 text-body-secondary">An admin of your account can set this up.</p>
    @endif
  </div>
`)
