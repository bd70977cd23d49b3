@import io.crossdock.web.console.Link
@param String label
@param String section
@param String name
@param boolean linked
@if(name != null)<dt>${label}</dt><dd>@if(linked)<a href="${Link.to("setup", section, name).url()}">${name}</a>@else${name}@endif</dd>@endif
