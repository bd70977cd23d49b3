@import gg.jte.Content
@param String title
@param Content content
@param Content actions = null
@param String id = null
<section class="card panel" id="${id}">
  <div class="card-header"><h2>${title}</h2>@if(actions != null)<div class="actions">${actions}</div>@endif</div>
  ${content}
</section>
