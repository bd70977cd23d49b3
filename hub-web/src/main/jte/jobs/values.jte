@import com.fasterxml.jackson.databind.JsonNode
@import io.crossdock.web.console.jobs.Runs
@import java.util.Map
@param String title
@param JsonNode values
@if(values != null && !values.isEmpty())
    @template.parts.panel(title = title, content = @`
        <dl class="card-body facts">
            @for(Map.Entry<String, JsonNode> entry : values.properties())
                !{JsonNode value = entry.getValue();}
                <dt>${entry.getKey()}</dt>
                @if(Runs.fileUrl(value) != null)<dd><a href="${Runs.fileUrl(value)}" download>@template.parts.icon("download") ${value.path("name").asText("Download")}</a></dd>
                @else<dd class="value ${value.isContainerNode() ? "code" : ""}">${Runs.text(value)}</dd>
                @endif
            @endfor
        </dl>
    `)
@endif
