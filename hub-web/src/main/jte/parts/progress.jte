@param String label
@param long done
@param long total
@if(total > 0)<progress aria-label="${label}" value="${done}" max="${total}"></progress>@else<progress aria-label="${label}"></progress>@endif
