@import io.crossdock.web.console.*
@import java.util.List
@param int current
@param String title
@param String lead
!{List<String> steps = List.of("Choose a file", "Check the topic", "Deliver it");}
@template.setup.assets()
@template.parts.heading(title = title, lead = lead, trail = List.of(new Tab("Set-up", Link.to("setup"))))
<ol class="steps editor">
    @for(int i = 0; i < steps.size(); i++)
        <li class="${i + 1 < current ? "done" : null}" aria-current="${i + 1 == current ? "step" : null}">${steps.get(i)}</li>
    @endfor
</ol>
