@import io.crossdock.web.console.controls.Spot
@param Spot spot
<div class="field-error" id="${spot.id()}-error" aria-live="polite" hx-swap-oob="${spot.sheet().advice().rechecks(spot) ? "innerHTML" : null}">${spot.error()}</div>
