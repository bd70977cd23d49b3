@import io.crossdock.web.console.*
@param Form form
<details class="fold" open="${form.hasErrors()}">
    <summary>Character set</summary>
    <div>@template.parts.select(form = form, name = "charset", label = "The file is written in", choices = DataFiles.CHARSETS, help = "Excel often saves CSV files as Western European.")</div>
</details>
