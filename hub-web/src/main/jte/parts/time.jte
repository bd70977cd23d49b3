@import java.time.Instant
@import java.time.temporal.ChronoUnit
@param Instant at
@if(at == null)<span class="text-body-secondary">–</span>@else<time datetime="${at.truncatedTo(ChronoUnit.MILLIS).toString()}">${at.truncatedTo(ChronoUnit.SECONDS).toString()}</time>@endif
