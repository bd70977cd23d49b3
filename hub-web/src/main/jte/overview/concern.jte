@import io.crossdock.web.console.overview.Concern
@param Concern concern
<div class="concern">
  <div>@template.parts.badge(concern.tone(), concern.label())</div>
  <div>
    <strong>${concern.text()}</strong>
    @if(concern.note() != null)<div class="text-body-secondary clamped">${concern.note()}</div>@endif
  </div>
  <a class="btn btn-sm btn-default" href="${concern.link().url()}">${concern.remedy()}</a>
</div>
