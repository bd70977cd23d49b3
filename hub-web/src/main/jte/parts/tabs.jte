@import io.crossdock.web.console.Tab
@import java.util.List
@param List<Tab> tabs
@param String current
@param String label = "Parts of this section"
<nav class="tabs" aria-label="${label}">
  @for(Tab tab : tabs)
    <a href="${tab.link().url()}" aria-current="${tab.label().equals(current) ? "page" : null}">${tab.label()}</a>
  @endfor
</nav>
