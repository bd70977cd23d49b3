@import io.crossdock.web.console.Link
@param Link from
<div class="empty later" hx-get="${from.url()}" hx-trigger="load" hx-swap="outerHTML" role="status"><span class="spinner-border spinner-border-sm"></span><p>Loading…</p></div>
