@import io.crossdock.web.console.*
@param Link from
@param String label
@param String css = ""
<div class="dropdown">
    <button class="btn btn-default dropdown-toggle ${css}" type="button" data-bs-toggle="dropdown" aria-expanded="false">${label}</button>
    <div class="dropdown-menu shadow-sm">
        @for(Choice format : DataFiles.FORMATS)<a class="dropdown-item" href="${from.with("format", format.value()).url()}">${format.label()}</a>@endfor
    </div>
</div>
