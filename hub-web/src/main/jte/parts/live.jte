@import gg.jte.Content
@import io.crossdock.web.console.Link
@param String id
@param Link from
@param Content content
@param int seconds = 3
<%-- Fetches its page again and takes its own new self from it. With 0 seconds it has come to rest. --%>
@if(seconds > 0)
  <div id="${id}" data-live hx-get="${from.url()}" hx-trigger="every ${seconds}s" hx-select="#${id}" hx-swap="outerHTML" hx-sync="this:drop" hx-disinherit="*">${content}</div>
@else
  <div id="${id}">${content}</div>
@endif
