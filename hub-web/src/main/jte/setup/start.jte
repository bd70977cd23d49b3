@import io.crossdock.web.console.Form
@param Form form
@template.setup.steps(1, "Start from a file", "Take a file that you want to pass on, such as a price list. Nothing is published until you have checked it.")
<form class="card card-body editor" method="post" action="/console/setup/start" enctype="multipart/form-data">
    @template.parts.errors(form)
    @template.setup.drop(form)
    @template.setup.charset(form)
    <div class="actions"><button class="btn btn-primary">Look at the file</button></div>
</form>
