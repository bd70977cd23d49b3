@import gg.jte.Content
@param String label
@param Content content
@param String id = null
<div class="table-responsive" role="group" aria-label="${label}" tabindex="0"><table class="table" id="${id}">${content}</table></div>
