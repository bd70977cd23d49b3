@import io.crossdock.web.console.*
@import io.crossdock.web.console.items.*
@param InboxPages.Inbox inbox
<form class="card card-body bulk" id="ticked" method="post" action="${inbox.here().with("cursor", null).url()}">
    <label class="pick"><input class="form-check-input" type="checkbox" data-all-rows> Tick this page</label>
    <select class="form-select form-select-sm" name="field" aria-label="Which fields">
        <option value="">All their fields</option>
        @for(String field : inbox.openFields())<option value="${field}">Only ${field}</option>@endfor
    </select>
    <textarea class="form-control form-control-sm" name="comment" rows="1" placeholder="Comment, if any" aria-label="Comment to the suppliers"></textarea>
    <div class="actions">
        <button class="btn btn-sm btn-default" name="decision" value="declined" data-needs-rows disabled data-confirm="This declines the {n} ticked, and the suppliers see that.">Decline ticked</button>
        <button class="btn btn-sm btn-primary" name="decision" value="accepted" data-needs-rows disabled>Accept ticked</button>
        <div class="dropdown">
            <button class="btn btn-sm btn-default dropdown-toggle" type="button" data-bs-toggle="dropdown" aria-expanded="false">All pages</button>
            <div class="dropdown-menu shadow-sm">
                <button class="dropdown-item" name="all" value="accepted" data-confirm="Every suggestion of this list, on all its pages, is written into your items.">Accept everything</button>
                <button class="dropdown-item" name="all" value="declined" data-confirm="Every suggestion of this list, on all its pages, is declined.">Decline everything</button>
            </div>
        </div>
    </div>
</form>
