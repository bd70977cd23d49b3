@import io.crossdock.web.console.Link
@param Link file
<div class="dropdown">
  <button class="btn btn-sm btn-default dropdown-toggle" type="button" data-bs-toggle="dropdown" aria-expanded="false">@template.parts.icon("download") Download</button>
  <div class="dropdown-menu dropdown-menu-end shadow-sm">
    <a class="dropdown-item" href="${file.with("format", "xlsx").url()}">Excel</a>
    <a class="dropdown-item" href="${file.with("format", "csv").url()}">CSV</a>
    <a class="dropdown-item" href="${file.with("format", "json").url()}">JSON</a>
  </div>
</div>
