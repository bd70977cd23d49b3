@import io.crossdock.web.console.items.*
@param ItemPages.NewItem page
@template.items.assets()
@template.parts.heading(title = "New item", trail = Grid.trail(page.table()))
<form class="card card-body narrow" method="post" action="${Grid.link(page.table().key()).below("new").url()}">
    @template.items.fields(page.table(), page.table().fields(), page.form())
    <div class="actions"><button class="btn btn-primary">Add the item</button><a class="btn btn-default" href="${Grid.link(page.table().key()).url()}">Cancel</a></div>
</form>
