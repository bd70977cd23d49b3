@import com.fasterxml.jackson.databind.JsonNode
@import io.crossdock.web.console.items.ItemForm
@param JsonNode value
@if(value.isNull())<i>empty</i>@else${ItemForm.text(value)}@endif